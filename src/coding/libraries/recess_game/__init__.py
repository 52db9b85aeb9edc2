"""Runs a Pygame Zero program one frame at a time, for a page that paints it."""
