"""The numbers of the two Mordheim fires, and ready maps for them to burn."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from wyrdfire import limits, names
from wyrdfire.packs.base import Amount, Broken, Data, Key, Listing, Name, Sections
from wyrdfire.packs.tables import Row, Table


class Course(StrEnum):
    GOES_OUT = "goes-out"
    BURNS_ON = "burns-on"
    SPREADS = "spreads"


class FireRow(Row):
    course: Course


class Blaze(Data):
    """What both fires have in common."""

    opening_fires: Amount
    table: Table[FireRow]
    reach: float = Field(gt=0)
    """How far the flames jump, in inches."""


class TownCryerFire(Blaze):
    fewest_dousers: int
    most_dousers: int
    smoke_hits: Amount
    smoke_strength: int


class CraterFire(Blaze):
    explodes_on: tuple[int, ...] = Field(min_length=1)
    blast_radius: float
    blast_strength: int


class FireSource(Listing):
    to_hit: int | None = None
    """Left out for what is applied in base contact and cannot miss."""
    catches_on: int | None = None
    """Left out for oil, which lights nothing alone."""
    used_up: bool = False
    harms_warriors: bool = False


Length = Annotated[float, Field(gt=0, le=limits.INCHES)]
Position = Annotated[float, Field(ge=0, le=limits.INCHES)]


class MappedBuilding(Data):
    name: Name
    size: tuple[Length, Length]
    """Width and depth, in inches."""
    at: tuple[Position, Position]
    """The x and y of its corner nearest the origin."""
    tags: tuple[Literal["objective", "zone", "road"], ...] = ()


class ReadyMap(Listing):
    buildings: tuple[MappedBuilding, ...] = Field(min_length=1, max_length=limits.BUILDINGS)


class FireSections(Sections):
    town_cryer_fire: TownCryerFire
    crater_fire: CraterFire
    fire_sources: dict[Key, FireSource]
    maps: dict[Key, ReadyMap]

    def faults(self) -> Iterator[Broken]:
        yield from super().faults()
        for key, ready in self.maps.items():
            folded = [names.fold(building.name) for building in ready.buildings]
            for index, building in enumerate(ready.buildings):
                if folded[index] in folded[:index]:
                    yield Broken(
                        ("maps", key, "buildings", index), f"two buildings are called {building.name}"
                    )
