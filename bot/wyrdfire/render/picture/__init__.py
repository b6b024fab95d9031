"""The pictures. Importing anything in here loads Pillow, so callers do it only when one is wanted."""
