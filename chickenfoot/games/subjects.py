"""Who a sentence is about. "You" is a form of the sentence, and never a name in it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from chickenfoot.phrases import listed


class Forms(NamedTuple):
    """One sentence, as two `Phrase`s or two `Plural`s."""

    you: Callable[..., str]  # Of several, it has `{who}`: a list that starts with your label.
    others: Callable[..., str]  # It has `{name}`, or of several `{names}`.


class SideForms(NamedTuple):
    alone: Forms
    together: Forms


class Subjects:
    """The people at a table. `count` is given only for sentences that go by one."""

    def __init__(self, names: Sequence[str], you: int | None) -> None:
        self.names = names
        self.you = you

    def name_all(self, seats: Sequence[int]) -> str:
        return listed([self.names[seat] for seat in sorted(seats, key=lambda n: n != self.you)])

    def of_seat(self, seat: int, forms: Forms, /, *count: int, **parts: object) -> str:
        if seat == self.you:
            return forms.you(*count, **parts)
        return forms.others(*count, name=self.names[seat], **parts)

    def of_several(
        self, seats: Sequence[int], forms: Forms, /, *count: int, **parts: object
    ) -> str:
        if self.you in seats:
            return forms.you(*count, who=self.name_all(seats), **parts)
        return forms.others(*count, names=self.name_all(seats), **parts)

    def of_side(self, seats: Sequence[int], forms: SideForms, /, **parts: object) -> str:
        if len(seats) == 1:
            return self.of_seat(seats[0], forms.alone, **parts)
        return self.of_several(seats, forms.together, **parts)
