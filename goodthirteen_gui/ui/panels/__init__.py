"""The side panel: a review, or the steps of a solution."""
