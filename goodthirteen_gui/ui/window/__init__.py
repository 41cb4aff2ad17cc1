"""The main window, and the frame around the table."""
