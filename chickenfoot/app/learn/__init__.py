"""A short lesson for each game, played at the real table."""
