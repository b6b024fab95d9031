"""The commands. Each module of this package declares its own in the catalogue when it is imported."""

import importlib
import pkgutil
from functools import cache

from wyrdfire.commands.catalogue import COMMANDS, Command


@cache
def catalogue() -> dict[str, Command]:
    """Every command, by path."""
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        importlib.import_module(module.name)
    return COMMANDS
