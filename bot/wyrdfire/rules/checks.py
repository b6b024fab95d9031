"""Characteristic and Leadership tests."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction

from wyrdfire.dice.odds import chance
from wyrdfire.dice.rolls import D6, TWO_D6, Modifier, Roll
from wyrdfire.game.pieces import Model, Side
from wyrdfire.game.play import Play
from wyrdfire.game.reports import Attempt
from wyrdfire.packs.harm import Status
from wyrdfire.packs.profiles import Stat
from wyrdfire.rules.modifiers import Rolling, modifiers_for


@dataclass(frozen=True)
class Verdict:
    """A test that has been taken. It prints as its working: `I4 −1 (icy winds) = 3: [4]`."""

    passed: bool
    working: str
    chance: Fraction | None = None

    def __str__(self) -> str:
        return self.working


def characteristic_test(
    play: Play, model: Model, stat: Stat, purpose: str, tags: Collection[str] = (), height: float = 0
) -> Verdict:
    """A D6 against a characteristic, which is asked for only if the die leaves the result open."""
    rolling = Rolling.INITIATIVE if stat is Stat.I else Rolling.OTHER_TEST
    modifiers = modifiers_for(play, rolling, model, tags, height)
    roll = play.roll(D6, purpose, model)
    checks = play.book.checks
    if stat not in model.stats and roll.natural in (checks.always_passes, checks.always_fails):
        return Verdict(roll.natural == checks.always_passes, f"{stat}: {roll}")
    return _judged(play, model, roll, stat, play.stat(model, stat), modifiers)


def leadership_test(play: Play, model: Model, purpose: str, use_leader: bool | None = None) -> Verdict:
    """2D6 against Leadership. Whether the leader is in range is asked only if that would save the test."""
    if play.has(model, "passes-leadership"):
        return Verdict(True, "needs no test")
    modifiers = modifiers_for(play, Rolling.LEADERSHIP, model)
    roll = play.roll(TWO_D6, purpose, model)
    own = play.stat(model, Stat.LD)
    side = play.game.side(model.side)
    leader = leader_of(play, side) if side and use_leader is not False else None
    if side and leader and leader is not model and leader.status is Status.STANDING:
        needed = roll.total - sum(modifier.amount for modifier in modifiers)
        if use_leader is None and own < needed <= play.stat(leader, Stat.LD):
            reach = side.leader_range or play.book.checks.leader_range
            question = f"Is {model.name} within {reach}″ of {leader.name}, whose Ld would pass?"
            use_leader = play.ask_whether(f"near leader {model.id} {purpose}", question)
        if use_leader and (lent := play.stat(leader, Stat.LD)) > own:
            return _judged(play, model, roll, Stat.LD, lent, modifiers, lender=leader)
    return _judged(play, model, roll, Stat.LD, own, modifiers)


def fear_test(play: Play, model: Model, purpose: str, use_leader: bool | None = None) -> Verdict:
    if play.has(model, "immune-to-fear"):
        return Verdict(True, "knows no fear")
    return leadership_test(play, model, purpose, use_leader)


def rout_test(play: Play, side: Side, purpose: str) -> Verdict:
    """On the leader's Leadership or, when he is stunned or gone, on the best of the rest."""
    roll = play.roll(TWO_D6, purpose, side)
    able = [
        model for model in play.game.models_of(side) if model.is_present and model.status != Status.STUNNED
    ]
    leader = leader_of(play, side)
    if leader not in able:
        leader = max(able, key=lambda model: model.stats.get(Stat.LD, -1))
    assert leader is not None
    modifiers = modifiers_for(play, Rolling.LEADERSHIP, leader)
    return _judged(play, leader, roll, Stat.LD, play.stat(leader, Stat.LD), modifiers, lender=leader)


def rally(play: Play, model: Model) -> None:
    verdict = leadership_test(play, model, "rally")
    if verdict.passed:
        model.status = Status.STANDING
        play.say(f"{model.name}, {verdict} → rallies, but cannot move or shoot this turn", "rally")
    else:
        flight = play.roll(play.book.checks.flight, "flight", model)
        play.say(f"{model.name}, {verdict} → flees {flight}″ towards the nearest edge", "rally")


def leader_of(play: Play, side: Side) -> Model | None:
    return next((model for model in play.game.models_of(side) if play.has(model, "leader")), None)


def _judged(
    play: Play,
    model: Model,
    roll: Roll,
    stat: Stat,
    value: int,
    modifiers: Sequence[Modifier],
    lender: Model | None = None,
) -> Verdict:
    checks = play.book.checks
    target = value + sum(modifier.amount for modifier in modifiers)

    def passes(total: int) -> bool:
        if stat is not Stat.LD and total in (checks.always_passes, checks.always_fails):
            return total == checks.always_passes
        return total <= target

    odds = chance(roll.dice.thrown, lambda faces: passes(sum(faces)))
    play.report.attempts.append(Attempt(passes(roll.total), str(odds), play.player_of(model)))
    needs = f"{lender.name}'s {stat}{value}" if lender else f"{stat}{value}"
    if modifiers:
        needs = " ".join([needs, *map(str, modifiers), f"= {target}"])
    return Verdict(passes(roll.total), f"{needs}: {roll}", odds)
