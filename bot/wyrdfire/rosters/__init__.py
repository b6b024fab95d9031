"""Rosters: reading, costing and checking them."""
