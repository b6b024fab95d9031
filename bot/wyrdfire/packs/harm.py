"""The charts for wounds, saves and injuries."""

from enum import StrEnum

from wyrdfire.packs.base import Data, Key, Sections
from wyrdfire.packs.tables import Row, Table


class Status(StrEnum):
    STANDING = "standing"
    FLEEING = "fleeing"
    KNOCKED_DOWN = "knocked-down"
    STUNNED = "stunned"
    OUT = "out"
    VANISHED = "vanished"

    @property
    def words(self) -> str:
        return "out of action" if self is Status.OUT else self.replace("-", " ")


class InjuryRow(Row):
    status: Status


class Harm(Data):
    to_wound: dict[int, int]
    """The roll needed, by Strength less Toughness. Above the chart is its best; below it cannot wound."""
    save_modifier_from: int
    """The Strength at which armour saves start to worsen, by one a point."""
    worst_save_modifier: int
    injuries: dict[Key, Table[InjuryRow]]


class HarmSections(Sections):
    harm: Harm
