"""Classic dominoes in pictures."""

from chickenfoot.engine import Tile
from chickenfoot.games.cards import Card, Piece, counting, dealing, drawing, end, hand, run, text
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.classic.words import ClassicWords

_WINNINGS = {
    "opponents": "The round’s winner scores the dots left in the opponents’ hands.",
    "all": "The round’s winner scores the dots left in every hand.",
    "difference": "The round’s winner scores the opponents’ dots, less their own after a block.",
}
_SNAKE = Card(
    "Take turns matching one tile to an end. If you can play, you must.",
    "A line of tiles bends round a corner. One end takes a 1, and the other a 5.",
    [
        end(-0.65, 1),
        *run(0, 0, 1, 6, 6, 3),
        *run(5.7 - 0.53j, 90, 3, 4),
        *run(6.23 + 2.06j, 180, 4, 2, 5, then="end"),
    ],
)
_OPENING = Card(
    "The highest double opens the game. After that, each round’s winner opens the next.",
    "The 6-6 glows in a hand.",
    [Piece("fits", -2.4 - 0.3j, 90, (6, 6)), *hand(0, (5, 2), (3, 3), (1, 0))],
)
_PASSING = Card(
    "If nothing fits, pass. Nobody draws.",
    "The ends take a 6 or a 4, and the hand has neither.",
    [end(-0.65, 6), *run(0, 0, 6, 3, 4, then="end"), *hand(2.06 + 2.1j, (5, 2), (3, 1), (1, 0))],
)
_FIVES = Card(
    "Make the ends add up to 5, 10, 15 and so on, and you score that. A double counts both halves.",
    "One end is a 4 and the other is the 3-3, which makes 10.",
    [end(-0.65, 4), *run(0, 0, 4, 2, 3, 3), text(2.3 + 1.7j, "4 + 3 + 3 = 10")],
)
_SPINNER = Card(
    "The first double is the spinner. Once both sides have a tile, two more ends open.",
    "The 5-5 has a tile on each side, and open ends above and below.",
    [
        Piece("tile", 0, 90, (5, 5)),
        *run(0.53, 0, 5, 2, then="end"),
        *run(-0.53, 180, 5, 6, then="end"),
        end(-1.65j, 5),
        end(1.65j, 5),
    ],
)
_PARTNERS = Card(
    "Partners sit across from each other, and score together.",
    "Four hands lie round a table, with your partner’s opposite yours.",
    [
        text(-1.9j, "Partner"),
        *(Piece("back", x + y) for x in (-1.06, 1.06) for y in (-1j, 1j)),
        *(Piece("back", x, 90) for x in (-3.6, 3.6)),
        text(2j, "You"),
    ],
)


def cards(words: ClassicWords) -> list[Card]:
    rules = words.rules
    may_draw = rules.may_draw(len(words.names))
    return [
        dealing(words.the_deal(), has_boneyard=may_draw),
        *[_PARTNERS] * rules.partners,
        _OPENING,
        _SNAKE,
        drawing("If nothing fits, draw until a tile does. With none left, pass.")
        if may_draw
        else _PASSING,
        *[_FIVES, _SPINNER] * rules.is_fives,
        _scoring(rules),
    ]


def _scoring(rules: ClassicRules) -> Card:
    worth = {pips: rules.points(Tile(*sorted(pips))) for pips in ((5, 3), (4, 0), (3, 1))}
    _, won = rules.winnings([0, sum(worth.values())], went_out=0)
    caption = (
        f"Go out first, or hold the fewest dots when nobody can play. {_WINNINGS[rules.count]}"
    )
    if rules.is_fives:
        caption = f"{caption} Round that to the nearest five."
    return counting(caption, worth, f"{won} for you")
