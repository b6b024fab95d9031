"""Reports as text, and the board as a picture."""
