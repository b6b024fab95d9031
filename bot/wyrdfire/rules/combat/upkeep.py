"""What attacks leave to be dealt with as a turn starts."""

from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play


def recover(play: Play, model: Model) -> None:
    """Called for each of the active side's models, after it has stood up or rallied."""
