"""What the commands that every scenario shares do in a rescue."""

from collections.abc import Mapping, Sequence

from wyrdfire.commands import scenarios
from wyrdfire.commands.context import Context
from wyrdfire.commands.rescue.board import show_street
from wyrdfire.commands.rescue.closing import close, offer_actions
from wyrdfire.commands.rescue.finding import laid_street, street_of
from wyrdfire.game.state import Phase
from wyrdfire.game.street import Street
from wyrdfire.packs.rescue import Team
from wyrdfire.rules.rescue import experience, rounds, teams
from wyrdfire.rules.rescue.goals import Effort


def set_up(ctx: Context) -> None:
    ctx.game.street = Street()
    close(ctx, street_of(ctx))


def start(ctx: Context) -> None:
    next_round(ctx, {})


def tick(ctx: Context) -> None:
    next_round(ctx, {})


def end(ctx: Context) -> None:
    street = street_of(ctx)
    street.allowance = None
    ctx.game.phase = Phase.ENDED
    experience.report_end(ctx.play, street)
    close(ctx, street)


def board(ctx: Context) -> None:
    play, street = ctx.play, street_of(ctx)
    stage = {Phase.SET_UP: "set-up", Phase.PLAYING: f"round {ctx.game.turn}", Phase.ENDED: "over"}
    play.heading(f"🔥 Burning Ring of Fire · {stage[ctx.game.phase]}")
    if ctx.game.phase is Phase.ENDED:
        experience.report_end(play, street)
    elif street.houses:
        play.say(experience.tally(street))
    if street.houses:
        show_street(play, street)
    close(ctx, street, warn_of=street.houses)
    if street.allowance:
        offer_actions(play, street)


def next_round(ctx: Context, efforts: Mapping[Team, Sequence[Effort]]) -> None:
    game, street = ctx.game, laid_street(ctx)
    if end_if_decided(ctx, street):
        return
    lost_before = len(street.lost)
    rounds.open_round(ctx.play, street, efforts)
    game.turn_opened_at, game.turn_opened_in = ctx.now, ctx.entry
    if end_if_decided(ctx, street):
        return
    if len(street.lost) > lost_before:
        ctx.play.status(experience.tally(street))
    close(ctx, street, warn_of=street.houses)
    if street.allowance and ctx.play.setting("live") == "off":
        sides = teams.sides_of(game, street, street.allowance.team)
        ctx.play.report.ping = next((side.player for side in sides if side.player and not side.exit), None)


def end_if_decided(ctx: Context, street: Street) -> bool:
    if is_decided := bool(teams.defeated(ctx.game, street)):
        scenarios.end_game(ctx)
    return is_decided
