"""The side panel: the coach during play, and the review after it."""
