"""The history and the statistics."""
