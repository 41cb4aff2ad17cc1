"""The parts of tools/mine_puzzles.py."""
