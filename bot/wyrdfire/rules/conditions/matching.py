"""What a model has, as far as a condition is concerned."""

from collections.abc import Collection

from wyrdfire import names
from wyrdfire.game.pieces import Model
from wyrdfire.game.play import Play
from wyrdfire.packs.conditions import Condition


def condition_in_force(play: Play) -> Condition | None:
    return play.book.conditions[play.game.condition.key] if play.game.condition else None


def has_any(play: Play, model: Model, keys: Collection[str]) -> bool:
    """Whether it is known to have one of these traits, items, skills, spells, lores, ranks or marks."""
    book = play.book
    spells = [book.spells[key] for key in model.traits if key in book.spells]
    held = {
        *book.with_implied(model.traits),
        *model.gear,
        *(lore for spell in spells if (lore := getattr(spell, "lore", None))),
        *([model.rank] if model.rank else []),
        *model.marks,
        *model.this_turn,
    }
    # What the packs do not know is kept as it was written, so "Warhorse" has to match `warhorse`.
    return not set(map(names.stem, held)).isdisjoint(map(names.stem, keys))


def settings_hold(play: Play, wanted: dict[str, str]) -> bool:
    return all(play.setting(key) == choice for key, choice in wanted.items())
