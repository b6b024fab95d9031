"""Blows, shots and spells."""
