"""Hints, reviews and their reasons, for any game."""
