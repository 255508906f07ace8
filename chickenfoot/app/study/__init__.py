"""The review of a round or a game."""
