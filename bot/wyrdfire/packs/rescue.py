"""The numbers of the rescue scenario."""

from wyrdfire.packs.base import Sections


class RescueSections(Sections):
    pass
