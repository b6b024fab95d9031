"""The commands for those whom fire or combat reaches, and for what becomes of them after the battle."""

from enum import StrEnum
from typing import Annotated

from wyrdfire import names
from wyrdfire.commands.catalogue import Effect, command, player_action
from wyrdfire.commands.context import Context
from wyrdfire.commands.options import Option
from wyrdfire.commands.rescue import finding, mode
from wyrdfire.commands.rescue.closing import close
from wyrdfire.commands.rescue.finding import Floor, Spot, among, laid_street, own_characters
from wyrdfire.game.state import Phase, Scenario
from wyrdfire.game.street import Street
from wyrdfire.packs.rescue import Cause
from wyrdfire.refusal import Refusal
from wyrdfire.rules.rescue import experience, hits, infernos, notation

RESCUE = Scenario.RESCUE
LONGEST_RESULT = 200


class Hazard(StrEnum):
    FLAMES = Cause.FLAMES
    COLLAPSE = Cause.COLLAPSE


Victim = Annotated[
    str,
    Option("The character", among(lambda street: [each for each in street.characters if each.is_standing])),
]
Fallen = Annotated[str, Option("The character", own_characters(lambda _, each: not each.is_standing))]


@player_action("rescue hit", "A character touches fire, or falls with a floor", RESCUE, rolls=True)
def hit(
    ctx: Context,
    character: Victim,
    cause: Annotated[Hazard, Option("By default, flames")] = Hazard.FLAMES,
    resisted: Annotated[str, Option("Damage Resistance goals that you rolled (2), or a pool (5D)")]
    | None = None,
) -> None:
    street = laid_street(ctx)
    victim = finding.find_character(street, character)
    effort = notation.read_effort(resisted) if resisted else None
    if cause == Hazard.COLLAPSE:
        infernos.catch_in_collapse(ctx.play, street, victim, effort)
    else:
        hits.hit(ctx.play, street, [victim], Cause.FLAMES, effort)
    if not mode.end_if_decided(ctx, street):
        close(ctx, street)


def _spots_at_risk(street: Street) -> list[Spot]:
    return [Spot(None)] * bool(street.saved) + finding.spots_with_civilians(street)


@player_action("rescue touch", "Fire touches civilians", RESCUE, rolls=True)
def touch(
    ctx: Context,
    where: Annotated[str, Option("Where they are", among(_spots_at_risk))],
    floor: Floor | None = None,
    count: Annotated[int, Option("How many it touches", lowest=1, highest=999)] | None = None,
) -> None:
    street, spot = laid_street(ctx), finding.find_peopled_spot(ctx, where, floor, count or 1)
    there = sorted(street.civilians_at(*spot), key=lambda civilian: civilian.carrier is not None)
    if len(there) < (count or 1):
        raise Refusal(f"I have {names.counted(len(there), 'civilian')} there. See /board.")
    if count is None and len(there) > 1:
        question, likely = "How many civilians does the fire touch?", range(1, min(len(there), 10) + 1)
        count = ctx.play.ask_number("touched", question, likely=likely, lowest=1, highest=len(there))
    ctx.play.heading(f"🔥 Fire touches {names.counted(count or 1, 'civilian')}: {spot.name}")
    hits.touch_civilians(ctx.play, there[:count])
    ctx.play.status(experience.tally(street))
    close(ctx, street)


@player_action("rescue knockout", "A character is knocked out", RESCUE)
def knockout(
    ctx: Context, character: Victim, cause: Annotated[Cause, Option("By default, combat")] = Cause.COMBAT
) -> None:
    street = laid_street(ctx)
    victim = finding.find_character(street, character)
    if [each for each in street.team(victim.team) if each.is_standing] == [victim]:
        ctx.confirm(f"{victim.name} is the last of the {victim.team}, so this ends the battle.")
    hits.knock_out(ctx.play, street, victim, Cause(cause))
    if not mode.end_if_decided(ctx, street):
        close(ctx, street)


@player_action("rescue revive", "A knocked-out character gets up", RESCUE)
def revive(ctx: Context, character: Fallen) -> None:
    hits.revive(ctx.play, finding.find_own_character(ctx, character))
    close(ctx, laid_street(ctx))


@command(
    "rescue result",
    "Record a character's roll on the after-battle table",
    effect=Effect.FREE,
    scenario=RESCUE,
)
def record_result(
    ctx: Context, character: Fallen, result: Annotated[str, Option("What your rulebook's table gave")]
) -> None:
    if ctx.game.scenario is not RESCUE or ctx.game.phase is not Phase.ENDED:
        raise Refusal("After-battle results are recorded once a rescue here has ended.")
    ctx.enter_game()
    fallen = finding.find_own_character(ctx, character)
    if fallen.is_standing:
        raise Refusal(f"{fallen.name} ended the battle standing, and so rolls on no table.")
    if len(result) > LONGEST_RESULT:
        raise Refusal(f"Keep the result to {LONGEST_RESULT} characters.")
    fallen.result = names.one_line(result)
    experience.report_after_battle(ctx.play, fallen)
    close(ctx, laid_street(ctx))
