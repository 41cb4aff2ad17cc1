"""Hints, the review and the guided game."""
