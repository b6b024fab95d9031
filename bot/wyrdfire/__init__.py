"""Wyrdfire referees remote games of Mordheim."""
