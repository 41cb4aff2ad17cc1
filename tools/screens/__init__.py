"""Every screen of the game, for the contact sheets, the README and the test of their text."""
