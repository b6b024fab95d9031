"""Burning Ring of Fire: the rescue scenario, which has rules of its own."""
