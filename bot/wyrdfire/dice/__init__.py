"""Dice: how they are written, where their faces come from, and their exact odds."""
