"""Choosing the language."""


def apply_language(choice: str) -> None:
    """`choice` is a language's code, or empty to follow the system."""
