"""What Chicken Foot and Mexican Train share: a round for each double, and the lowest total wins."""
