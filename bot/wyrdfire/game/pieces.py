"""The sides, buildings and models of a game. Each has an id that renaming does not change."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from wyrdfire.game.fighting import Fighting
from wyrdfire.game.stored import Stored
from wyrdfire.game.warband import Rank
from wyrdfire.packs.harm import Status
from wyrdfire.packs.profiles import Stat

_FALLEN = (Status.KNOCKED_DOWN, Status.STUNNED)
_ABSENT = (Status.OUT, Status.VANISHED)


class Exit(StrEnum):
    ROUTED = "routed"
    CONCEDED = "conceded"
    LEFT = "left"


class Side(Stored):
    id: str
    name: str
    """A mention of its player, or the plain name of a side that the GM runs."""
    player: int | None = None
    is_open: bool = False
    """A seat that nobody asked for, which the next player to join may take."""
    exit: Exit | None = None
    warband: int | None = None
    leader_range: int | None = None
    """Given when it is not the rulebook's."""
    marks: dict[str, int] = Field(default_factory=dict)
    """What rules remember about it for the whole battle."""
    this_turn: dict[str, int] = Field(default_factory=dict)
    """What they remember until the next player's turn."""


class Footprint(NamedTuple):
    """A rectangle, in inches. `x` and `y` are its corner nearest the origin."""

    width: float
    depth: float
    x: float
    y: float


class Fire(StrEnum):
    INTACT = "intact"
    BURNING = "burning"
    BURNT_OUT = "burnt-out"


class Building(Stored):
    id: str
    name: str
    footprint: Footprint | None = None
    is_objective: bool = False
    in_zone: bool = False
    is_road: bool = False
    fire: Fire = Fire.INTACT
    oiled: bool = False
    dousers: int = 0
    marks: dict[str, int] = Field(default_factory=dict)

    @property
    def is_burning(self) -> bool:
        return self.fire is Fire.BURNING


class Model(Stored):
    id: str
    name: str
    side: str | None = None
    """None for a monster, or any other model that only the GM moves."""
    stats: dict[Stat, int] = Field(default_factory=dict)
    """Those known so far. `Play.stat` asks for the others."""
    traits: list[str] = Field(default_factory=list)
    """Special rules, skills and spells: keys where the packs know them, else as written."""
    gear: list[str] = Field(default_factory=list)
    status: Status = Status.STANDING
    wounds_lost: int = 0
    inside: str | None = None
    rank: Rank | None = None
    warrior: str | None = None
    """Its line on the roster of its side's warband."""
    put_out_by: str | None = None
    fighting: Fighting = Field(default_factory=Fighting)
    marks: dict[str, int] = Field(default_factory=dict)
    """What rules remember about it for the whole battle."""
    this_turn: dict[str, int] = Field(default_factory=dict)
    """What they remember until the next player's turn."""

    @property
    def is_fallen(self) -> bool:
        return self.status in _FALLEN

    @property
    def is_present(self) -> bool:
        return self.status not in _ABSENT
