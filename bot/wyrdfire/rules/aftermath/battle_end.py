"""The end of a battle."""

from wyrdfire.game.play import Play
from wyrdfire.rules.campaign.closing import close_battle


def settle(play: Play) -> None:
    """Run what is due after the battle. `play.game.winner` has been set."""
    close_battle(play)
