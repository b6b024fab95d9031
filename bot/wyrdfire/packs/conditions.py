"""The treacherous conditions."""

from wyrdfire.packs.warbands import WarbandSections


class ConditionSections(WarbandSections):
    pass
