"""Good Thirteen, a desktop patience game.

The command line is the public interface; these modules are internal.
"""

__version__ = "0.1.0"
