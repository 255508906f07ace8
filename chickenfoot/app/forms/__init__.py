"""The set-up sheet, for a game or a score pad: its people, and its length and rules."""
