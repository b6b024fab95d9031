"""The /trade commands."""

from wyrdfire.commands.catalogue import group

group("trade", "The trading post: find rare items, buy and sell")
