"""All that is known about Good Thirteen."""
