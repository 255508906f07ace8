"""Today: the week's streak, the daily deal and puzzle, and trophies."""
