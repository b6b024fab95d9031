"""What the condition in force adds to a roll."""

from collections.abc import Collection
from enum import StrEnum

from wyrdfire.dice.rolls import Modifier
from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play


class Rolling(StrEnum):
    """The rolls that a condition can modify."""

    INITIATIVE = "initiative"
    LEADERSHIP = "leadership"
    OTHER_TEST = "other-test"
    SHOOTING = "shooting"
    MELEE = "melee"
    CASTING = "casting"
    FIRST_TURN = "first-turn"


def modifiers_for(
    play: Play, rolling: Rolling, model: Model | None, tags: Collection[str] = (), height: float = 0
) -> list[Modifier]:
    """A positive amount always helps. Tags: `climb`, `jump`, `fall`, `westward`, `first-round`."""
    return []


def granted_ward(play: Play, model: Model) -> tuple[int, str] | None:
    """The ward save that the condition gives this model, with its reason."""
    return None
