"""Runs a program with a person watching: it can wait, ask, draw and be paused."""
