"""/log: the record of every die, and the means to check it."""

from wyrdfire.commands.catalogue import group

group("log", "Every die rolled here, and the means to check it")
