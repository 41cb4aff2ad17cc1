"""The widgets that stand on the felt, and where each one goes."""
