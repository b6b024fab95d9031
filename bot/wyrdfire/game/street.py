"""The state of the rescue scenario."""

from wyrdfire.game.stored import Stored


class Street(Stored):
    pass
