"""What can be known about a position. Free of Qt, so that it can run in a worker process."""
