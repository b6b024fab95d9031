"""What earlier battles do to a warband as it takes the field."""

from wyrdfire.game.pieces import Side
from wyrdfire.game.play import Play
from wyrdfire.game.warband import Warband


def take_the_field(play: Play, side: Side, warband: Warband) -> None:
    """Called once all of its warriors are models of the game. Those who sit the battle out are taken off."""
