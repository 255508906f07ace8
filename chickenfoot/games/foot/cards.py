"""Chicken Foot in pictures."""

from chickenfoot.games.cards import Card, Piece, dealing, end, run
from chickenfoot.games.countdown.cards import scoring, stuck
from chickenfoot.games.foot.words import FootWords
from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import spelled

_TOES = ((0.1 - 0.92j, -40), (0j, 0), (0.1 + 0.92j, 40))  # From a double's side, and the way.
_CROSS = ((0.5, 0), (1j, 90), (-0.5, 180), (-1j, 270))


def cards(words: FootWords) -> list[Card]:
    rules = words.rules
    return [
        dealing(words.the_deal()),
        _legs(rules.top, rules.legs),
        Card(
            tr("Then take turns matching one tile to any open end. If you can play, you must."),
            tr("A line of tiles ends in a 4, and a 2-4 is about to join it."),
            [*run(0, 0, 6, 3, 4), end(4.8, 4), Piece("fits", 6.7 - 0.5j, -15, (4, 2))],
        ),
        _foot(is_closed=rules.closes_dead_feet),
        stuck(rules),
        scoring(rules),
    ]


def _legs(center: int, count: int) -> Card:
    fan = [(0.56 + by, way) for by, way in _TOES]
    places = _CROSS if count == len(_CROSS) else fan + [(-at, way + 180) for at, way in fan]
    *filled, last = places
    pieces = [Piece("tile", 0, 90, (center, center)), *run(*last, center, then="slot")]
    for pips, place in enumerate(filled, 1):
        pieces += run(*place, center, pips)
    return Card(
        tr_n(
            "First, one leg must match the double in the center.",
            "First, {spelled} legs must match the double in the center.",
            count,
            spelled=spelled(count),
        ),
        tr_n(
            "The {tile} with one leg, and an empty place for the last.",
            "The {tile} with {spelled} legs, and an empty place for the last.",
            len(filled),
            tile=f"{center}-{center}",
            spelled=spelled(len(filled)),
        ),
        pieces,
    )


def _foot(*, is_closed: bool) -> Card:
    pieces = run(-3.15, 0, 3, 5, 5)
    for pips, (at, way) in zip((2, 6, 4), _TOES, strict=True):
        pieces += run(at, way, 5, pips)
    caption = tr("A double makes a chicken foot. Fill its three toes before playing anywhere else.")
    if is_closed:
        caption += " " + tr("If that number runs out, the empty toes are dropped.")
    return Card(
        caption, tr("A 5-5 lies across a line, and three 5s fan out from it as toes."), pieces
    )
