"""What somebody did on their turn, in a sentence."""

from chickenfoot.engine import Deed, Kind
from chickenfoot.games.subjects import Forms, Subjects
from chickenfoot.language import Phrase, Plural
from chickenfoot.phrases import spelled

_DREW = Forms(
    Plural("You drew.", "You drew {spelled} tiles."),
    Plural("{name} drew.", "{name} drew {spelled} tiles."),
)
_STOPPED = Forms(
    # For translators: of ending a turn that could have gone on.
    Phrase("You stopped there."),
    Phrase("{name} stopped there."),
)
_PASSED = Forms(Phrase("You passed."), Phrase("{name} passed."))
# For translators: in the Caribbean games, a player passes by knocking on the table.
_KNOCKED = Forms(Phrase("You knocked."), Phrase("{name} knocked."))
_DREW_AND_PASSED = Forms(
    Plural("You drew and passed.", "You drew {spelled} tiles and passed."),
    Plural("{name} drew and passed.", "{name} drew {spelled} tiles and passed."),
)
_PLAYED = Forms(
    # For translators: {place} is a phrase such as "in the center" or "on your train".
    Phrase("You played {tile} {place}."),
    Phrase("{name} played {tile} {place}."),
)
_DREW_AND_PLAYED = Forms(
    Plural(
        "You drew and played {tile} {place}.",
        "You drew {spelled} tiles and played {tile} {place}.",
    ),
    Plural(
        "{name} drew and played {tile} {place}.",
        "{name} drew {spelled} tiles and played {tile} {place}.",
    ),
)


def without_a_tile(people: Subjects, deed: Deed, *, knocks: bool) -> str:
    if deed.act and deed.act.kind is Kind.STOPPED:
        return people.of_seat(deed.seat, _STOPPED)
    if count := len(deed.drew):
        forms = _DREW_AND_PASSED if deed.act else _DREW
        return people.of_seat(deed.seat, forms, count, spelled=spelled(count))
    return people.of_seat(deed.seat, _KNOCKED if knocks else _PASSED)


def play(people: Subjects, deed: Deed, place: str) -> str:
    if count := len(deed.drew):
        return people.of_seat(
            deed.seat, _DREW_AND_PLAYED, count, spelled=spelled(count), tile=deed.tile, place=place
        )
    return people.of_seat(deed.seat, _PLAYED, tile=deed.tile, place=place)
