"""The one error that is shown to the player. Any other is a fault in the game."""


class RefusedError(ValueError):
    """Input that cannot be used. The message is a sentence for the player that names the cause."""


def as_clause(error: ValueError) -> str:
    """Its message, to follow a colon. One that is a clause already can begin with a name."""
    text = str(error)
    if not text.endswith("."):
        return text
    letter = len(text) - len(text.lstrip("¿¡")) + 1
    return text[:letter].lower() + text[letter:].rstrip(".")
