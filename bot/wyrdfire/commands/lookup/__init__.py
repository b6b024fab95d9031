"""/rule and /warband lookup, which need no game."""
