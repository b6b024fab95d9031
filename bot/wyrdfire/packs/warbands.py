"""Kinds of warband, their units and their equipment lists."""

from wyrdfire.packs.armoury import ArmourySections


class WarbandSections(ArmourySections):
    pass
