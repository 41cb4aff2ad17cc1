"""The card table: layout, items, motion and gestures."""
