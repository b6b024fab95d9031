"""Campaigns, and the steps between one battle and the next."""

from wyrdfire.commands.catalogue import group

group("campaign", "After the battle, and the standings")
