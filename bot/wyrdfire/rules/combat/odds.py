"""An assault's chances, from the very steps that resolve it."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from wyrdfire.dice.odds import TooManyPaths, exact, sampled
from wyrdfire.dice.rolls import DiceSource
from wyrdfire.game.play import Play
from wyrdfire.packs.harm import Status
from wyrdfire.rules.combat.assault import Assault, Blow, Blows, Outcome, Step, Tally, opening
from wyrdfire.rules.combat.injuring import worse

MOST_STATES = 30_000
SAMPLED_BLOWS = 40_000
"""Shared among the samples, so that a bigger attack takes no longer."""

Chances = dict[Outcome, Fraction]


class Odds(NamedTuple):
    chances: dict[Status, Fraction]
    """Of each state in which the target can end."""
    samples: int | None = None
    """None when the chances are exact."""


def odds_of(assault: Assault, steps: Sequence[Step], cap: int = MOST_STATES) -> Odds:
    try:
        return Odds(_Enumeration(assault, cap).through(steps))
    except TooManyPaths:
        samples = max(SAMPLED_BLOWS // len(opening(assault).blows) // 100, 1) * 100
        return Odds(sampled(lambda dice: _one_sample(assault, steps, dice), samples, seed=0), samples)


def rolls_needed(assault: Assault, steps: Sequence[Step]) -> list[str]:
    """What an ordinary blow of each volley has to roll, and what it meets."""
    blows = [Blow(index) for index in range(len(assault.volleys))]
    return list(dict.fromkeys(filter(None, (step.foresight(blow) for step in steps for blow in blows))))


def _one_sample(assault: Assault, steps: Sequence[Step], dice: DiceSource) -> Status:
    play = Play(assault.play.game, assault.play.book, dice)
    blows, tally = opening(assault)
    for step in steps:
        done: list[Blow] = []
        for blow in blows:
            became, tally = step.roll(play, blow, tally) if step.applies(blow, tally) else ((blow,), tally)
            done += became
        blows = tuple(done)
    return worse(assault.target.status, tally.injury)


class _Enumeration:
    """Every way that the dice can fall. Four attacks have millions, but they pass through few states."""

    def __init__(self, assault: Assault, cap: int) -> None:
        self._assault = assault
        self._states_left = cap

    def through(self, steps: Sequence[Step]) -> dict[Status, Fraction]:
        chances = {opening(self._assault): Fraction(1)}
        for step in steps:
            chances = self._after(step, chances)
        fates: dict[Status, Fraction] = defaultdict(Fraction)
        for outcome, chance in chances.items():
            fates[worse(self._assault.target.status, outcome.tally.injury)] += chance
        return dict(fates)

    def _after(self, step: Step, before: Chances) -> Chances:
        game, book = self._assault.play.game, self._assault.play.book
        applies = cache(step.applies)
        if not any(applies(blow, tally) for blows, tally in before for blow in blows):
            return before

        @cache
        def ways(blow: Blow, tally: Tally) -> dict[tuple[Blows, Tally], Fraction]:
            return exact(lambda dice: step.roll(Play(game, book, dice), blow, tally))

        # By the number of blows that are still waiting, so that a state is complete before it is taken on.
        most = max(len(blows) for blows, _ in before)
        levels: list[dict[tuple[Blows, Blows, Tally], Fraction]] = [{} for _ in range(most + 1)]
        for (blows, tally), chance in before.items():
            levels[len(blows)][blows, (), tally] = chance
        for level in range(most, 0, -1):
            self._states_left -= len(levels[level])
            if self._states_left < 0:
                raise TooManyPaths
            below = levels[level - 1]
            for (waiting, done, tally), chance in levels[level].items():
                blow, rest = waiting[0], waiting[1:]
                if applies(blow, tally):
                    branches = [(way, chance * share) for way, share in ways(blow, tally).items()]
                else:
                    branches = [(((blow,), tally), chance)]
                for (became, after), share in branches:
                    state = (rest, done + became, after)
                    below[state] = below[state] + share if state in below else share
        return {Outcome(done, tally): chance for (_, done, tally), chance in levels[0].items()}
