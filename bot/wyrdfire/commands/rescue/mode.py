"""What the commands that every scenario shares do in a rescue."""

from wyrdfire.commands.context import Context
from wyrdfire.game.street import Street


def set_up(ctx: Context) -> None:
    ctx.game.street = Street()


def start(ctx: Context) -> None:
    raise NotImplementedError


def tick(ctx: Context) -> None:
    raise NotImplementedError


def end(ctx: Context) -> None:
    raise NotImplementedError


def board(ctx: Context) -> None:
    raise NotImplementedError
