"""The commands that every kind of game has, each handed to the scenario that is being played."""

from typing import Protocol

from wyrdfire.commands import battle
from wyrdfire.commands.context import Context
from wyrdfire.game.state import Phase, Scenario


class Mode(Protocol):
    def set_up(self, ctx: Context) -> None: ...
    def start(self, ctx: Context) -> None: ...
    def tick(self, ctx: Context) -> None: ...
    def end(self, ctx: Context) -> None: ...
    def board(self, ctx: Context) -> None: ...


def mode_of(ctx: Context) -> Mode:
    # The rescue ends its own battle through this module, so it is imported late.
    from wyrdfire.commands.rescue import mode as rescue

    return rescue if ctx.game.scenario is Scenario.RESCUE else battle


def end_game(ctx: Context) -> None:
    mode_of(ctx).end(ctx)
    ctx.game.phase, ctx.game.active = Phase.ENDED, None
    ctx.extras.reveals_seed = True
