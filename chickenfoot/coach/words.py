"""Wording that the hint and the review share."""


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def rounded(value: float) -> int:
    """Halves go away from zero, as people expect. Python's `round` sends them to even."""
    whole = int(value)
    return whole + int(2 * (value - whole))
