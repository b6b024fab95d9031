"""What a warrior's earlier battles do to his spells and his blows."""

from wyrdfire.dice.rolls import Modifier
from wyrdfire.game.career import Grudge
from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.game.warband import Warband
from wyrdfire.rules.aftermath.casualty import on_roster


def difficulty_modifiers(play: Play, model: Model, spell: str) -> list[Modifier]:
    """What his career adds to a spell's difficulty."""
    if (caster := on_roster(play, model)) is None:
        return []
    career = caster.warrior.career
    modifiers = [
        Modifier(-career.eased_spells.get(spell, 0), "mastered"),
        Modifier(career.next_difficulty, "the gods"),
    ]
    return [modifier for modifier in modifiers if modifier.amount]


def bears_grudge(play: Play, model: Model, foe: Model) -> bool:
    """Whether Bitter Enmity makes him hate this foe."""
    hero = on_roster(play, model)
    theirs = play.warband_of(play.game.side(foe.side))
    if hero is None or theirs is None:
        return False
    return any(
        _is_against(each, theirs) and each.warrior in (None, foe.warrior)
        for each in hero.warrior.career.grudges
    )


def _is_against(grudge: Grudge, warband: Warband) -> bool:
    return grudge.warband == warband.id or grudge.kind == warband.kind
