"""The /warband commands."""

from wyrdfire.commands.catalogue import group

group("warband", "Recruit, import, keep and field warbands")
