"""Pygame Zero's interface, written for Recess from its documentation."""
