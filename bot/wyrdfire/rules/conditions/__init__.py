"""The treacherous conditions."""
