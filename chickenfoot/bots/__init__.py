"""The computer players, for any game. They see an Observation and nothing else."""
