"""The help that F1 opens."""
