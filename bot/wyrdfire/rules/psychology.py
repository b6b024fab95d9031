"""The tests that a side owes."""

from wyrdfire.game.play import Play


def remind(play: Play) -> None:
    """Status lines and buttons for the turn's message and for the board. It rolls and changes nothing."""
