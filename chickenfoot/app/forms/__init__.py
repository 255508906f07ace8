"""What the screens that set up a game have in common: choosing its rules, and its people."""
