"""The commands of the rescue scenario."""

from wyrdfire.commands.catalogue import group

group("rescue", "Burning Ring of Fire: heroes and villains on a burning street")
