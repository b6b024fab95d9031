"""Sizes past which a command is refused. Each is well above real use; the hosting guide lists them."""

BUILDINGS = 100
MODELS = 200
PLAYERS = 8
WARBANDS_A_PLAYER = 100
SAVED_MAPS = 200
NAME_LENGTH = 60
KIT = 40
"""Items of gear, or traits, on one model."""
TEXT_LENGTH = 20_000
"""Characters in one option of a command."""
FILE_BYTES = 1_000_000
DICE_A_COMMAND = 5_000
INCHES = 1_000
