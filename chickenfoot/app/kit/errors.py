"""The one error that is shown to the player. Any other is a fault in the game."""


class RefusedError(ValueError):
    """Input that cannot be used. The message is a sentence for the player that names the cause."""


def as_clause(error: ValueError) -> str:
    """Its message, to follow a colon."""
    text = str(error).rstrip(".")
    return text[:1].lower() + text[1:]
