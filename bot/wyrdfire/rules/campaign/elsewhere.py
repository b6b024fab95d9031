"""A bare table for what happens between battles, out of reach of the channel's game and its weather."""

from collections.abc import Iterator
from contextlib import contextmanager

from wyrdfire.game.play import Play
from wyrdfire.game.state import Game


@contextmanager
def bare_table(play: Play) -> Iterator[Game]:
    channel_game, play.game = play.game, Game(settings=play.game.settings)
    try:
        yield play.game
    finally:
        play.game = channel_game
