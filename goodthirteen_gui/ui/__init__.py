"""The window and everything in it."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide reads the source of every later import, for `__feature__`s, of which the game uses none.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
