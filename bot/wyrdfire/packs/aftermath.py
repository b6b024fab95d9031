"""What the end of a battle brings: serious injuries, and what the conditions make of them."""

from wyrdfire.packs.warbands import WarbandSections


class AftermathSections(WarbandSections):
    pass
