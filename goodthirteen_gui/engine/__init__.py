"""The rules of the games, free of Qt and of pixels."""
