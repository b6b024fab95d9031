"""Options that name a warband or a warrior, and who may change them."""

from typing import Annotated

from wyrdfire import names
from wyrdfire.commands.context import Context
from wyrdfire.commands.options import Option
from wyrdfire.game.people import mention
from wyrdfire.game.warband import Warband, Warrior
from wyrdfire.refusal import Refusal


def kept_warbands(ctx: Context, owner: int | None = None) -> list[Warband]:
    return [warband for warband in ctx.store.warbands.all(owner) if not warband.deleted]


def may_change(ctx: Context, warband: Warband) -> bool:
    return warband.owner == ctx.actor.person or ctx.actor.manages_server


def _ranked(ctx: Context) -> list[Warband]:
    """One's own first, and among them the one fielded here, then the newest."""
    fielded = {side.warband for side in ctx.game.sides}
    return sorted(
        kept_warbands(ctx),
        key=lambda each: (each.owner != ctx.actor.person, each.id not in fielded, -each.id),
    )


def all_warbands(ctx: Context) -> list[str]:
    return [warband.name for warband in _ranked(ctx)]


def own_warbands(ctx: Context) -> list[str]:
    return [warband.name for warband in _ranked(ctx) if may_change(ctx, warband)]


def its_warriors(ctx: Context) -> list[str]:
    """Those of the warband that the other options name."""
    try:
        warband = find_warband(ctx, ctx.options.get("warband") or ctx.options.get("name"))
    except Refusal:
        return []
    return [warrior.name for warrior in warband.warriors]


WarbandName = Annotated[str, Option("The warband", all_warbands)]
OwnWarbandName = Annotated[str, Option("Your warband", own_warbands)]
WarriorName = Annotated[str, Option("A hero, hired sword or henchman group", its_warriors)]


def usual_warband(ctx: Context) -> Warband | None:
    """The one that a person means by naming none: theirs in this channel's game, or else their only one."""
    own = kept_warbands(ctx, ctx.actor.person)
    fielded = {side.warband for side in ctx.game.sides}
    likely = [warband for warband in own if warband.id in fielded] or own
    if len(likely) > 1:
        raise Refusal(f"Say which warband: {names.either(warband.name for warband in likely[:12])}.")
    return likely[0] if likely else None


def find_warband(ctx: Context, name: str | None) -> Warband:
    """Anyone's. No two in a server share a name."""
    if name and (kept := kept_warbands(ctx)):
        return names.find(name, kept, "warband")
    if not name and (usual := usual_warband(ctx)):
        return usual
    lack = f"There is no warband called “{names.shorten(name)}”" if name else "You have no warband here"
    raise Refusal(f"{lack}. Recruit one with /warband new, or bring one with /warband import.")


def find_own_warband(ctx: Context, name: str | None, *, is_correction: bool = False) -> Warband:
    """One that this person may change. The command enters its scope."""
    warband = find_warband(ctx, name)
    if not may_change(ctx, warband):
        owner = mention(warband.owner)
        raise Refusal(f"{warband.name} belongs to {owner}. Only they or a server manager can change it.")
    ctx.enter_warband(warband, is_correction=is_correction)
    return warband


def find_warrior(warband: Warband, name: str) -> Warrior:
    """By his own name, or by his type if he is the only one of it."""
    if warrior := names.match(name, warband.warriors, lambda each: [each.name]):
        return warrior
    of_type = [each for each in warband.warriors if names.stem(each.type) == names.stem(name)]
    if len(of_type) == 1:
        return of_type[0]
    raise names.unknown(name, [warrior.name for warrior in warband.warriors], "warrior")
