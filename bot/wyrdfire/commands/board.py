"""`/board`."""

from typing import Annotated

from wyrdfire.commands.catalogue import Effect, command
from wyrdfire.commands.context import Context
from wyrdfire.commands.options import Option
from wyrdfire.commands.pictures import attach_picture
from wyrdfire.commands.scenarios import mode_of
from wyrdfire.game.reports import Lasts


@command("board", "Show the table, what is owed, and fresh buttons", effect=Effect.QUERY, is_public=True)
def board(ctx: Context, picture: Annotated[bool, Option("Draw it too (default: true)")] = True) -> None:
    if not ctx.game.number:
        ctx.require_game()
    mode_of(ctx).board(ctx)
    report = ctx.play.report
    report.buttons = [button for button in report.buttons if button.command != "board"]
    if ctx.game.is_running and ctx.game.burning:
        ctx.play.offer("Forecast", "fire forecast", lasts=Lasts.GAME)
    if picture:
        attach_picture(ctx)
    ctx.extras.repeats_question = ctx.store.questions.of(ctx.game_scope)
