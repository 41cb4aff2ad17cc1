"""The history: writing games to it, and finding them again."""
