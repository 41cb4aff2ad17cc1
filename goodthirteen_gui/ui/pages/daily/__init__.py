"""The page of daily deals."""
