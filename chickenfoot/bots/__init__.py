"""The computer players. They see an Observation and nothing else."""

from chickenfoot.bots.bot import Bot
from chickenfoot.engine.rules import require

__all__ = ["LEVELS", "Bot", "create_bot"]

LEVELS = ("easy", "normal", "expert")


def create_bot(level: str, seed: int = 0) -> Bot:
    """A player of one of the `LEVELS`. Equal observations and seeds give equal moves."""
    require("level", level, LEVELS)
    # Imported on demand, so that the page starts without loading any of them.
    if level == "easy":
        from chickenfoot.bots.easy import Easy

        return Easy(seed)
    if level == "normal":
        from chickenfoot.bots.normal import Normal

        return Normal(seed)
    from chickenfoot.bots.expert import Expert

    return Expert(seed)
