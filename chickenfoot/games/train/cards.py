"""Mexican Train in pictures."""

from chickenfoot.games import TITLES
from chickenfoot.games.cards import Card, Piece, dealing, run, text
from chickenfoot.games.countdown.cards import scoring, stuck
from chickenfoot.games.train.words import TrainWords
from chickenfoot.language import tr, tr_in
from chickenfoot.phrases import numbered


def cards(words: TrainWords) -> list[Card]:
    rules, top = words.rules, words.rules.top
    trains = Card(
        tr("Every player has a train. Match one tile a turn to yours, or to the Mexican Train."),
        tr(
            "Three trains start from the {tile}: yours, the Mexican Train and another player’s.",
            tile=f"{top}-{top}",
        ),
        [
            Piece("tile", -0.9, 90, (top, top)),
            # For translators: the labels beside the trains in one of Help's pictures, with room for
            # about 13 letters.
            *_train(-1.4j, tr_in("train in a picture", "Yours"), top, 3, 5),
            *_train(0, TITLES[rules.game](), top, 2),
            *_train(1.4j, tr_in("train in a picture", "Theirs"), top, 4, 1),
        ],
    )
    chain = Card(
        tr("When you start your train, you may lay a whole chain."),
        tr("Four tiles go down in one turn."),
        run(0, 0, top, 3, 5, 1, 4, then="end"),
    )
    marker = Card(
        tr("A pass puts a marker on your train. Anyone may play there until you do."),
        tr("A red engine stands on a train of two tiles."),
        [*_track(0, top, 4, 1), Piece("engine", 4.9 - 1.2j)],
    )
    double = Card(
        tr("After a double, go again. It must be covered before anyone plays anywhere else."),
        tr("A train ends in the 5-5, and has an empty place for a 5."),
        _open(0, top, 3, 5, 5),
    )
    if rules.goes_anywhere:
        double = Card(
            tr(
                "After a double, go again anywhere. Doubles left open are then covered, "
                "oldest first."
            ),
            tr(
                "One train ends in the 5-5, which is due first, and another in the 2-2, due second."
            ),
            [
                *double.pieces,
                text(8.3, numbered(1)),
                *_open(2.4j, top, 4, 2, 2),
                text(8.3 + 2.4j, numbered(2)),
            ],
        )
    first = [dealing(words.the_deal()), trains, *[chain] * rules.has_chains]
    return [*first, stuck(rules), marker, double, scoring(rules)]


def _track(start: complex, *pips: int) -> list[Piece]:
    return [Piece("rails", start + 2.7, length=5.4), *run(start, 0, *pips, then="end")]


def _open(start: complex, *pips: int) -> list[Piece]:
    return [Piece("rails", start + 3.7, length=7.4), *run(start, 0, *pips, then="slot")]


def _train(start: complex, name: str, *pips: int) -> list[Piece]:
    label = text(0, name)
    return [*_track(start, *pips), label._replace(at=start + 5.6 + label.length / 2)]
