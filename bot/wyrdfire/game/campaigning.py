"""Where a warband stands in its campaign, and how its warriors have grown."""

from wyrdfire.game.stored import Stored


class Growth(Stored):
    pass


class Campaigning(Stored):
    pass
