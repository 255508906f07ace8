"""Classic dominoes: Draw, Block and All Fives."""
