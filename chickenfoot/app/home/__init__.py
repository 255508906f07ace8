"""The start screen, House rules, Play with family, and every way of starting a game."""
