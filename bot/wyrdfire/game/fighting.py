"""What attacks remember about a model from turn to turn."""

from wyrdfire.game.stored import Stored


class Fighting(Stored):
    pass
