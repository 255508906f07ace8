"""Hints, reviews and counts, for any game. Each works from what one seat could see."""
