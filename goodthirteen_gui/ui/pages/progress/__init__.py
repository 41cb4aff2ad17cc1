"""The page of progress, which holds the history."""
