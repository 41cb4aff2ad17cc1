"""The game on the table, and the ways to change it."""
