"""The two fires of Mordheim: Town Cryer and the crater. They share buildings, and never blend."""
