"""The treacherous condition in force, and what it remembers."""

from wyrdfire.game.stored import Stored


class ConditionInForce(Stored):
    key: str
