"""Classic dominoes in pictures."""

from chickenfoot.engine import Tile
from chickenfoot.games.cards import Card, Piece, counting, dealing, drawing, end, hand, run, text
from chickenfoot.games.classic.help import bonuses
from chickenfoot.games.classic.options import ALL_PASS, CAPICUA, CHUCHAZO, EARLY, EARLY_BONUSES
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.classic.scoring import winnings
from chickenfoot.games.classic.words import ClassicWords
from chickenfoot.language import Phrase, tr, tr_in
from chickenfoot.phrases import numbered

_WINNINGS = {
    "opponents": Phrase("The round’s winner scores the dots left in the opponents’ hands."),
    "all": Phrase("The round’s winner scores the dots left in every hand."),
    "difference": Phrase(
        "The round’s winner scores the opponents’ dots, less their own after a block."
    ),
}
_SIX_AND_FOUR = (end(-0.65, 6), *run(0, 0, 6, 3, 4, then="end"))


def cards(words: ClassicWords) -> list[Card]:
    rules = words.rules
    may_draw = rules.may_draw(len(words.names))
    return [
        dealing(words.the_deal(), has_boneyard=may_draw),
        *[_partners(rules)] * rules.partners,
        _opening(rules),
        _snake(),
        drawing(tr("If nothing fits, draw until a tile does. With none left, pass."))
        if may_draw
        else _passing(words),
        *[_fives(), _spinner()] * rules.is_fives,
        _scoring(rules),
        *_bonuses(words),
    ]


def _partners(rules: ClassicRules) -> Card:
    caption = tr("Partners sit across from each other, and score together.")
    if rules.is_anticlockwise:
        caption += " " + tr("Play goes to the right.")
    return Card(
        caption,
        tr("Four hands lie round a table, with your partner’s opposite yours."),
        [
            # For translators: a label in one of Help's pictures, with room for about 16 letters.
            text(-1.9j, tr("Partner")),
            *(Piece("back", x + y) for x in (-1.06, 1.06) for y in (-1j, 1j)),
            *(Piece("back", x, 90) for x in (-3.6, 3.6)),
            text(2j, tr("You")),
        ],
    )


def _opening(rules: ClassicRules) -> Card:
    return Card(
        tr("The highest double opens the game. After that, each round’s winner opens the next.")
        if rules.lead == "winner"
        else tr(
            "The highest double opens the game. After that, the players take turns to open a round."
        ),
        tr("The 6-6 glows in a hand."),
        [Piece("fits", -2.4 - 0.3j, 90, (6, 6)), *hand(0, (5, 2), (3, 3), (1, 0))],
    )


def _snake() -> Card:
    return Card(
        tr("Take turns matching one tile to an end. If you can play, you must."),
        tr("A line of tiles bends round a corner. One end takes a 1, and the other a 5."),
        [
            end(-0.65, 1),
            *run(0, 0, 1, 6, 6, 3),
            *run(5.7 - 0.53j, 90, 3, 4),
            *run(6.23 + 2.06j, 180, 4, 2, 5, then="end"),
        ],
    )


def _passing(words: ClassicWords) -> Card:
    return Card(
        tr("If nothing fits, knock. Nobody draws.")
        if words.knocks
        else tr("If nothing fits, pass. Nobody draws."),
        tr("The ends take a 6 or a 4, and the hand has neither."),
        [*_SIX_AND_FOUR, *hand(2.06 + 2.1j, (5, 2), (3, 1), (1, 0))],
    )


def _fives() -> Card:
    return Card(
        tr(
            "Make the ends add up to 5, 10, 15 and so on, and you score that. A double counts both "
            "halves."
        ),
        tr("One end is a 4 and the other is the 3-3, which makes 10."),
        [end(-0.65, 4), *run(0, 0, 4, 2, 3, 3), text(2.3 + 1.7j, "4 + 3 + 3 = 10")],
    )


def _spinner() -> Card:
    return Card(
        tr("The first double is the spinner. Once both sides have a tile, two more ends open."),
        tr("The 5-5 has a tile on each side, and open ends above and below."),
        [
            Piece("tile", 0, 90, (5, 5)),
            *run(0.53, 0, 5, 2, then="end"),
            *run(-0.53, 180, 5, 6, then="end"),
            end(-1.65j, 5),
            end(1.65j, 5),
        ],
    )


def _scoring(rules: ClassicRules) -> Card:
    if rules.weighs_hands:
        caption = tr("Go out first, or hold the lightest hand when nobody can play.")
    else:
        caption = tr("Go out first, or hold the fewest dots when nobody can play.")
    if rules.counts_wins:
        caption += " " + tr("That scores 1.")
        if rules.scoring == "six-love":
            caption += " " + tr("Once every side has a point, all go back to 0.")
        tally = [
            *hand(0, (6, 6)),
            # For translators: this and "Them: 0" stand side by side in one of Help's pictures, with
            # room for about 19 letters in all.
            text(1.6j, tr("Us: 6")),
            *hand(3.4, (0, 0)),
            text(3.4 + 1.6j, tr("Them: 0")),
        ]
        return Card(caption, tr("A score of six to none."), tally)
    worth = {pips: rules.points(Tile(*sorted(pips))) for pips in ((5, 3), (4, 0), (3, 1))}
    won = winnings(rules, 0, sum(worth.values()), is_out=True)
    caption += f" {_WINNINGS[rules.count]()}"
    if rules.is_fives:
        caption += " " + tr("Round that to the nearest five.")
    # For translators: a label in one of Help's pictures, with room for about 20 letters.
    return counting(caption, worth, tr("{points} for you", points=won))


def _bonuses(words: ClassicWords) -> list[Card]:
    # For translators: what a player who cannot play says, three times in a row in one of Help's
    # pictures. There is room for 6 letters.
    knock = tr_in("in a picture", "Knock") if words.knocks else tr_in("in a picture", "Pass")
    pictures = {
        CAPICUA: (
            tr("The ends take a 6 and a 4, and the last tile is the 4-6."),
            [*_SIX_AND_FOUR, Piece("fits", 2.06 + 1.8j, 0, (6, 4))],
        ),
        CHUCHAZO: (
            tr("The last tile is the 0-0."),
            [*run(0, 0, 6, 3, 0, then="end"), Piece("fits", 6.3, 90, (0, 0))],
        ),
        ALL_PASS: (
            tr("Three players cannot play."),
            [*_SIX_AND_FOUR, *(text(2.06 + x + 1.5j, knock) for x in (-2.4, 0, 2.4))],
        ),
        EARLY: (
            tr("The first four rounds, each with its bonus."),
            [
                piece
                for n, won in enumerate(EARLY_BONUSES)
                for piece in (text(2 * n, numbered(n + 1)), text(2 * n + 1j, f"+{won}"))
            ],
        ),
    }
    return [Card(caption, *pictures[name]) for name, caption in bonuses(words).items()]
