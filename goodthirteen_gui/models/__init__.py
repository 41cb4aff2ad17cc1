"""The game in progress, as Qt models."""
