"""The start screen, setting a game up, and every way of starting a game."""
