"""Long work, as a generator that yields how far it has got and returns what it has found."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def within(
    work: Generator[float, None, T], start: float, share: float
) -> Generator[float, None, T]:
    """Report the progress of `work` as one part of a whole."""
    while True:
        try:
            yield start + share * next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
