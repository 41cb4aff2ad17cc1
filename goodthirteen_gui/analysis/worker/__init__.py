"""The child process that does all searching, and what is said to it."""
