"""The random spells with which a caster begins."""

from wyrdfire.game.play import Play
from wyrdfire.game.warband import Warband, Warrior


def roll_first_spells(play: Play, warband: Warband, warrior: Warrior) -> None:
    """Does nothing for a warrior who is no caster, or who has his spells already."""
