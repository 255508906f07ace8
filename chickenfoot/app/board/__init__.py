"""A board drawn from an Observation, as a list or as it lies on a table."""
