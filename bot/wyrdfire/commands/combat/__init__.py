"""Attacks, their odds, spells, and hits from anything else."""

from wyrdfire.commands.catalogue import group

group("attack", "A whole attack, from the roll to hit to the injury")
