"""From the end of one battle to the start of the next."""
