"""Hints, the review, the rival and the guides' lessons."""
