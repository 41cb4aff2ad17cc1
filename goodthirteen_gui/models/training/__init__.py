"""Reasons to come back: the rival, the puzzles and the drills."""
