"""The charts that are used between battles."""

from wyrdfire.packs.warbands import WarbandSections


class CampaignSections(WarbandSections):
    pass
