"""The game as the page shows it: events come in, and views and effects go out."""
