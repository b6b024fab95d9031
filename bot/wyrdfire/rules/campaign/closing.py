"""The hand-over from a battle to each warband's own after-battle steps."""

from wyrdfire.game.play import Play


def close_battle(play: Play) -> None:
    """Called at the end of a battle, after its injuries."""
