"""Mexican Train in pictures."""

from chickenfoot.games.cards import Card, Piece, dealing, run, text
from chickenfoot.games.countdown.cards import scoring, stuck
from chickenfoot.games.train.words import TrainWords


def cards(words: TrainWords) -> list[Card]:
    rules, top = words.rules, words.rules.top
    trains = Card(
        "Every player has a train. Match one tile a turn to yours, or to the Mexican Train.",
        f"Three trains start from the {top}-{top}: yours, the Mexican Train and another player’s.",
        [
            Piece("tile", -0.9, 90, (top, top)),
            *_train(-1.4j, "Yours", top, 3, 5),
            *_train(0, "Mexican Train", top, 2),
            *_train(1.4j, "Theirs", top, 4, 1),
        ],
    )
    chain = Card(
        "When you start your train, you may lay a whole chain.",
        "Four tiles go down in one turn.",
        run(0, 0, top, 3, 5, 1, 4, then="end"),
    )
    marker = Card(
        "A pass puts a marker on your train. Anyone may play there until you do.",
        "A red engine stands on a train of two tiles.",
        [*_track(0, top, 4, 1), Piece("engine", 4.9 - 1.2j)],
    )
    double = Card(
        "After a double, go again. It must be covered before anyone plays anywhere else.",
        "A train ends in the 5-5, and has an empty place for a 5.",
        _open(0, top, 3, 5, 5),
    )
    if rules.goes_anywhere:
        double = Card(
            "After a double, go again anywhere. Doubles left open are then covered, oldest first.",
            "One train ends in the 5-5, which is due first, and another in the 2-2, due second.",
            [*double.pieces, text(8.3, "1st"), *_open(2.4j, top, 4, 2, 2), text(8.3 + 2.4j, "2nd")],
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
