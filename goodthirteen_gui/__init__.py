"""Good Thirteen, a desktop patience game.

docs/architecture.md says which modules scripts may rely on.
"""

__version__ = "0.1.0"
