"""What battles leave behind on a warband and its warriors."""

from wyrdfire.game.stored import Stored


class WarriorCareer(Stored):
    misses: int = 0
    """Battles still to sit out."""


class Career(Stored):
    pass
