"""A first round of combat whose order is rolled, as at dusk."""

from collections.abc import Iterator
from itertools import groupby

from wyrdfire.dice.rolls import Modifier
from wyrdfire.rules.combat.circumstances import Bout
from wyrdfire.rules.combat.phase import Deed, has_done
from wyrdfire.rules.combat.strike_order import Fighter, Pace, _by_initiative as by_initiative, fighter
from wyrdfire.rules.conditions import stand_ins
from wyrdfire.rules.conditions.scene import Scene


def roll_strike_order(scene: Scene) -> None:
    """Those who strike first or last keep their places, by Initiative. The others roll."""
    play = scene.play
    # A charge wins nothing here, but Lightning Reflexes still answer one.
    fighters = [
        fighter(play, model, Bout(charging=False, charged=not has_done(model, Deed.CHARGED), first_round=True))
        for model in scene.group
        if not model.is_fallen
    ]
    order: list[Fighter] = []
    for pace, alike in groupby(sorted(fighters, key=lambda each: each.pace), key=lambda each: each.pace):
        tier = list(alike)
        order += _by_roll(scene, tier) if pace is Pace.NORMAL else [each for each, _ in by_initiative(play, tier)]
    for place, each in enumerate(order, 1):
        play.say(f"{place}. {each.model.name}{': ' if each.reason else ''}{each.reason}", *scene.cited)
    for model in scene.group:
        if model.is_fallen:
            play.say(f"{model.name} is {model.status.words}, and does not strike", "strike-order")
    if any(map(stand_ins.is_stand_in, scene.group)):
        scene.note("Spears and Lightning Reflexes go before all these, and whoever strikes last still does.")


def _by_roll(scene: Scene, fighters: list[Fighter], *, is_tie: bool = False) -> Iterator[Fighter]:
    if len(fighters) == 1:
        yield from fighters
        return
    play, rules = scene.play, scene.play.book.rolled_strike_order
    totals = {}
    for each in fighters:
        model = each.model
        bonuses = [Modifier(play.stat(model, stat), stat) for stat in rules.adds]
        bonuses += each.edges.modifiers(lambda edge: edge.initiative)
        roll = play.roll(rules.dice, "strike-order", model, bonuses)
        totals[model.id] = roll.total
        play.say(f"{model.name}{', again for the tie' if is_tie else ''}: {roll}", *scene.cited)
    ranked = sorted(fighters, key=lambda each: -totals[each.model.id])
    for _, tied in groupby(ranked, key=lambda each: totals[each.model.id]):
        yield from _by_roll(scene, list(tied), is_tie=True)
