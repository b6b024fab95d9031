"""Where a warband stands in its campaign, and how its warriors have grown."""

from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from wyrdfire.game.stored import Stored


class Award(NamedTuple):
    amount: int
    reason: str


class Growth(Stored):
    earned: list[Award] = Field(default_factory=list)
    """Experience from a battle, which the warband's experience step has yet to record."""


class Outcome(StrEnum):
    WON = "won"


class Campaigning(Stored):
    pass
