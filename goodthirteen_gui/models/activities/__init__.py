"""What the player can be doing at the table: one class in each file."""
