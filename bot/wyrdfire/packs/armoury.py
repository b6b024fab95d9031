"""Gear, skills and spells."""

from pydantic import Field

from wyrdfire.packs.base import Amount, Key, Listing, match_listing
from wyrdfire.packs.traits import TraitSections


class Item(Listing):
    price: Amount | None = None
    rarity: int | None = None
    save: int | None = None
    save_bonus: int = 0
    stun_save: int | None = None


class Skill(Listing):
    pass


class Spell(Listing):
    difficulty: int | None = None


class ArmourySections(TraitSections):
    gear: dict[Key, Item] = Field(default_factory=dict)
    skills: dict[Key, Skill] = Field(default_factory=dict)
    spells: dict[Key, Spell] = Field(default_factory=dict)

    def gear_key(self, typed: str) -> str:
        """The key of the item that is meant, or the text as written when the packs do not know it."""
        found = match_listing(typed, self.gear)
        return found.key if found else typed

    def trait_key(self, typed: str) -> str:
        """The key of the trait, skill or spell that is meant, or the text as written."""
        found = (
            match_listing(typed, self.traits)
            or match_listing(typed, self.skills)
            or match_listing(typed, self.spells)
        )
        return found.key if found else typed

    def title(self, key: str) -> str:
        """The printed name of an item, trait, skill or spell. What the packs do not know stays as written."""
        found = self.gear.get(key) or self.traits.get(key) or self.skills.get(key) or self.spells.get(key)
        return found.name if found else key
