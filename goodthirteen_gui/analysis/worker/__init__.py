"""The child process that does all searching, and what is said to it."""

WORKER_FLAG = "--internal-worker"
