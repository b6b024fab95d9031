"""The table as a player last saw it, so that their next turn can open with what has changed."""

from pydantic import Field

from wyrdfire.game.pieces import Fire
from wyrdfire.game.stored import Stored
from wyrdfire.packs.harm import Status


class Glimpse(Stored):
    """By id, and only what differs from a fresh table: it is saved with every entry."""

    entry: int
    fires: dict[str, Fire] = Field(default_factory=dict)
    oiled: list[str] = Field(default_factory=list)
    dousers: dict[str, int] = Field(default_factory=dict)
    statuses: dict[str, Status] = Field(default_factory=dict)
    wounds_lost: dict[str, int] = Field(default_factory=dict)
    inside: dict[str, str] = Field(default_factory=dict)
    monsters: list[str] = Field(default_factory=list)
    dropped_out: list[str] = Field(default_factory=list)
    condition: str | None = None
