"""Who strikes first in a melee."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from wyrdfire.dice.rolls import D6
from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.packs.edges import Knack
from wyrdfire.packs.profiles import Stat
from wyrdfire.rules.combat.arms import ChoiceOfArms
from wyrdfire.rules.combat.blows import edges_with
from wyrdfire.rules.combat.circumstances import Bout
from wyrdfire.rules.combat.edges import Edges
from wyrdfire.rules.combat.naming import Named
from wyrdfire.rules.combat.objections import Leeway
from wyrdfire.rules.combat.phase import Deed, has_done


class Pace(IntEnum):
    FIRST = 0
    NORMAL = 1
    LAST = 2
    STOOD_UP = 3


class Fighter(NamedTuple):
    model: Model
    pace: Pace
    reason: str
    edges: Edges


def pace_of(play: Play, model: Model, bout: Bout) -> Pace:
    return fighter(play, model, bout).pace


def fighter(play: Play, model: Model, bout: Bout, in_both_hands: bool = False) -> Fighter:
    choice = ChoiceOfArms(play, model, None, bout)
    arms = choice.named(Named([], in_both_hands=True), Leeway.NONE) if in_both_hands else choice.usual()
    each = [edges_with(play, model, None, bout, arms, item) for item in arms.held]
    edges = max(each, key=lambda edges: edges.total(lambda edge: edge.initiative))
    last, first = each[0].knack(Knack.STRIKE_LAST), each[0].knack(Knack.STRIKE_FIRST)
    if has_done(model, Deed.STOOD_UP):
        return Fighter(model, Pace.STOOD_UP, "just stood up", edges)
    if last and not each[0].knack(Knack.NEVER_LAST):
        return Fighter(model, Pace.LAST, f"strikes last ({last.reason})", edges)
    if first or bout.charging:
        return Fighter(model, Pace.FIRST, f"strikes first ({first.reason if first else 'charging'})", edges)
    return Fighter(model, Pace.NORMAL, "", edges)


def strike_order(
    play: Play,
    models: Sequence[Model],
    chargers: Collection[Model] = (),
    first_round: bool | None = None,
    in_both_hands: Collection[Model] = (),
) -> list[Model]:
    """Those who can strike, first to last."""
    able = [model for model in models if model.is_present and not model.is_fallen]
    fighters = [
        fighter(play, model, bout_among(play, model, models, chargers, first_round), model in in_both_hands)
        for model in able
    ]
    ordered: list[tuple[Fighter, str]] = []
    for _, tier in groupby(sorted(fighters, key=lambda each: each.pace), key=lambda each: each.pace):
        ordered += _by_initiative(play, list(tier))
    for place, (each, initiative) in enumerate(ordered, 1):
        why = ", ".join(filter(None, [each.reason, initiative]))
        play.say(f"{place}. {each.model.name}{': ' if why else ''}{why}", "strike-order")
    for model in models:
        if model not in able:
            play.say(f"{model.name} is {model.status.words}, and does not strike", "strike-order")
    return [each.model for each, _ in ordered]


def bout_among(
    play: Play, model: Model, models: Sequence[Model], chargers: Collection[Model], first_round: bool | None
) -> Bout:
    def charges(each: Model) -> bool:
        return each in chargers or (first_round is not False and has_done(each, Deed.CHARGED))

    foes = [each for each in models if each is not model and (each.side is None or each.side != model.side)]
    charger = next((each for each in foes or models if each is not model and charges(each)), None)
    is_charged = charger is not None and not (charges(model) and not foes)
    return Bout(charges(model), is_charged, first_round).settled(play, model, charger)


def _by_initiative(play: Play, tier: list[Fighter]) -> list[tuple[Fighter, str]]:
    """Initiative is asked for only where there is someone to compare it with."""
    if len(tier) == 1 and Stat.I not in tier[0].model.stats:
        return [(tier[0], "")]

    def initiative(each: Fighter) -> int:
        return play.stat(each.model, Stat.I) + each.edges.total(lambda edge: edge.initiative)

    def words(each: Fighter) -> str:
        modifiers = each.edges.modifiers(lambda edge: edge.initiative)
        return " ".join([f"I{play.stat(each.model, Stat.I)}", *map(str, modifiers)])

    ranked = sorted(tier, key=initiative, reverse=True)
    return [
        (each, words(each)) for _, tied in groupby(ranked, initiative) for each in _roll_off(play, list(tied))
    ]


def _roll_off(play: Play, tied: list[Fighter]) -> list[Fighter]:
    if len(tied) == 1:
        return tied
    rolls = [(play.roll(D6, "strike-order", each.model), each) for each in tied]
    play.say(f"Tied: {', '.join(f'{each.model.name} {roll}' for roll, each in rolls)}", "strike-order")
    rolls.sort(key=lambda pair: pair[0].total, reverse=True)
    groups = [[each for _, each in alike] for _, alike in groupby(rolls, key=lambda pair: pair[0].total)]
    return [each for group in groups for each in _roll_off(play, group)]
