"""The start screen, House rules, and every way of starting a game."""
