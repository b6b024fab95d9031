"""Where the condition in force meets the turn clock."""

from wyrdfire.game.pieces import Building, Model
from wyrdfire.game.play import Play


def at_turn_start(play: Play) -> None:
    """After the active side's recovery."""


def at_end_of_movement(play: Play) -> None:
    """End turn calls this first, in case Done moving was skipped."""


def at_turn_end(play: Play) -> None:
    """After the fire."""


def on_entering(play: Play, model: Model, building: Building) -> None:
    """A model has gone into a building."""


def remind(play: Play) -> None:
    """Status lines and buttons for the turn's message and for the board. It rolls and changes nothing."""
