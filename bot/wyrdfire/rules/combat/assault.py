"""An assault: one model's blows, shots or hits on one target, and the steps that they go through.

Each step takes one blow at a time and changes nothing, so the same steps serve two ends. `resolve` rolls and
reports them. `odds.py` follows every way that they can go, and merges the ways that come to the same thing.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from wyrdfire.dice.rolls import Dice, Modifier
from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.packs.harm import Status
from wyrdfire.packs.profiles import Stat
from wyrdfire.rules.combat.edges import Edges, Granted


class ToHit(NamedTuple):
    """The roll that a volley needs, before its modifiers."""

    base: int
    basis: str
    modifiers: Sequence[Modifier] = ()
    rules: Sequence[str] = ()

    @property
    def needed(self) -> int:
        return self.base - sum(modifier.amount for modifier in self.modifiers)


@dataclass(frozen=True)
class Volley:
    """Attacks that are all alike."""

    name: str
    count: int
    strength: int | None
    """None for the attacker's own."""
    edges: Edges = field(default_factory=Edges)
    to_hit: ToHit | None = None
    """None when they hit without a roll."""
    hits_each: Dice | None = None
    always_wounds: bool = False
    backfires_on: int | None = None


@dataclass(frozen=True)
class Assault:
    play: Play
    target: Model
    volleys: Sequence[Volley]
    defence: Edges
    attacker: Model | None = None
    is_melee: bool = False
    most_criticals: int | None = 0
    """None for no limit."""
    allows_armour: bool = True
    has_shield_hand: bool = True
    stated_save: int | None = None
    parries: Sequence[Granted] = ()
    """What the target can parry with. A second is its re-roll."""

    def base_strength(self, volley: Volley) -> int:
        if volley.strength is not None or self.attacker is None:
            return volley.strength or 0
        return self.play.stat(self.attacker, Stat.S)

    def strength(self, volley: Volley) -> int:
        return max(self.base_strength(volley) + volley.edges.total(lambda edge: edge.strength), 1)


class Mark(IntEnum):
    PLAIN = 0
    MISSED = 1
    """It is waiting for its re-roll."""
    VENOMED = 2
    CRITICAL = 3


class Blow(NamedTuple):
    """One attack while it still counts: first a swing or a shot, then a hit, then a wound."""

    volley: int
    mark: Mark = Mark.PLAIN
    critical_row: int | None = None


class Tally(NamedTuple):
    """What the blows have in common so far."""

    best_die: tuple[int, int] | None = None
    """The highest die that a parry could answer, and its volley."""
    backfired: bool = False
    charm_tried: bool = False
    criticals: int = 0
    wounds_lost: int = 0
    injury: Status | None = None
    """The worst result. It is STANDING once the target has shrugged it off."""


Blows = tuple[Blow, ...]


class Step(ABC):
    def __init__(self, assault: Assault) -> None:
        self.assault = assault
        self.target = assault.target
        self.book = assault.play.book

    def volley(self, blow: Blow) -> Volley:
        return self.assault.volleys[blow.volley]

    def whose(self, blow: Blow) -> str:
        """Opens a label, where there are several volleys to tell apart."""
        return f"{self.volley(blow).name}, " if len(self.assault.volleys) > 1 else ""

    @abstractmethod
    def applies(self, blow: Blow, tally: Tally) -> bool: ...

    @abstractmethod
    def roll(self, play: Play, blow: Blow, tally: Tally) -> tuple[Blows, Tally]:
        """What becomes of one blow."""

    def label(self, blow: Blow, tally: Tally) -> str:
        """What is rolled for and why. Blows that follow each other under one label share a line."""
        return ""

    def foresight(self, blow: Blow) -> str:
        """Its label before anything is rolled, if it will have a part to play."""
        return self.label(blow, Tally()) if self.applies(blow, Tally()) else ""

    def verdict(self, went_in: Blows, came_out: Blows, tally: Tally) -> str:
        return ""

    def rules(self, blow: Blow) -> Iterable[str]:
        return ()


class Outcome(NamedTuple):
    blows: Blows
    tally: Tally


def opening(assault: Assault) -> Outcome:
    blows = [Blow(index) for index, volley in enumerate(assault.volleys) for _ in range(volley.count)]
    return Outcome(tuple(blows), Tally())


def resolve(play: Play, steps: Iterable[Step], outcome: Outcome) -> Outcome:
    """Roll the steps, and report each."""
    for step in steps:
        outcome = _take(play, step, outcome)
    return outcome


def _take(play: Play, step: Step, outcome: Outcome) -> Outcome:
    waiting, tally = list(outcome.blows), outcome.tally
    done: list[Blow] = []
    while waiting:
        if not step.applies(waiting[0], tally):
            done.append(waiting.pop(0))
            continue
        label, first_throw = step.label(waiting[0], tally), len(play.throws)
        went_in: Blows = ()
        came_out: Blows = ()
        while waiting:
            if not step.applies(waiting[0], tally):
                done.append(waiting.pop(0))
            elif step.label(waiting[0], tally) == label:
                went_in += (waiting.pop(0),)
                blows, tally = step.roll(play, went_in[-1], tally)
                came_out += blows
                done += blows
            else:
                break
        dice = "".join(str(throw.roll) for throw in play.throws[first_throw:])
        working = ": ".join(filter(None, [label, dice]))
        if text := " → ".join(filter(None, [working, step.verdict(went_in, came_out, tally)])):
            play.say(f"↳ {text}", *dict.fromkeys(filter(None, step.rules(went_in[0]))))
    return Outcome(tuple(done), tally)


def with_modifiers(base: str, modifiers: Sequence[Modifier], result: str) -> str:
    """`4+ −1 (fog) = 5+`, or the base alone."""
    return " ".join([base, *map(str, modifiers), "=", result]) if modifiers else base
