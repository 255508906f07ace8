"""A first round of Mexican Train."""

from chickenfoot.games.train.rules import TrainRules
from chickenfoot.games.tutorial import Step, Tutorial

TUTORIAL = Tutorial(
    TrainRules(hand_size=6),
    center=6,
    hands=("3-6 3-8 0-1 4-5 2-2 2-5", "4-6 1-6 5-9 7-8 3-9 7-9"),
    draws="3-5 2-7",
    steps=(
        Step(
            "Be first to play all your tiles. Each player builds a train from the 6-6.",
            "Tap your glowing {tile}.",
            "3-6@1",
            then="4-6@2",
            where="Now tap your own train.",
        ),
        Step(
            "Each tile must match the end of the train. Yours ends in a 3.",
            "Play your {tile}.",
            "3-8@1",
            then="1-6@m",
        ),
        Step(
            "{bird} has started the Mexican Train. Anyone may play on that one.",
            "Add your {tile} to it.",
            "0-1@m",
            then="draw pass",
            tip="trains",
        ),
        Step(
            "{bird} had to pass, and got a red marker. That opens a train to everyone.",
            "Play your {tile} there.",
            "4-5@2",
            then="5-9@2",
        ),
        Step(
            "When nothing fits, draw one tile. If that does not fit either, you pass.",
            "Tap Draw.",
            "draw",
            then="pass 7-8@1",
            tip="draw",
        ),
        Step(
            "You passed, so your train has a marker. Play there to take it off.",
            "Play your {tile}.",
            "2-7@1",
            then="3-9@2",
            tip="marker",
        ),
        Step(
            "A double has the same number twice. It gives you another turn.",
            "Play your {tile}.",
            "2-2@1",
        ),
        Step(
            "A double must be covered before anyone plays anywhere else.",
            "Cover it with your {tile}.",
            "2-5@1",
            tip="double",
        ),
    ),
    moral="You ran out first, so you score 0. {bird} scores {points} for the dots on these tiles. "
    "The lowest total wins.",
)
