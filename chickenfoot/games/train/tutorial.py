"""A first round of Mexican Train."""

from chickenfoot.games.train.rules import TrainRules
from chickenfoot.games.tutorial import Step, Tutorial
from chickenfoot.language import Phrase

TUTORIAL = Tutorial(
    TrainRules(hand_size=6),
    center=6,
    hands=("3-6 3-8 0-1 4-5 2-2 2-5", "4-6 1-6 5-9 7-8 3-9 7-9"),
    draws="3-5 2-7",
    steps=(
        Step(
            # For translators: a lesson's steps each have an idea and then a task, above the hand on
            # a phone, so keep them short. {tile} is one like 3-6, and {name} is the computer
            # player's.
            Phrase("Be first to play all your tiles. Each player builds a train from the 6-6."),
            Phrase("Tap your glowing {tile}."),
            "3-6@1",
            then="4-6@2",
            where=Phrase("Now tap your own train."),
        ),
        Step(
            Phrase("Each tile must match the end of the train. Yours ends in a 3."),
            Phrase("Play your {tile}."),
            "3-8@1",
            then="1-6@m",
        ),
        Step(
            Phrase("{name} has started the Mexican Train. Anyone may play on that one."),
            Phrase("Add your {tile} to it."),
            "0-1@m",
            then="draw pass",
            tip="trains",
        ),
        Step(
            Phrase("{name} had to pass, and got a red marker. That opens a train to everyone."),
            Phrase("Play your {tile} there."),
            "4-5@2",
            then="5-9@2",
        ),
        Step(
            Phrase("When nothing fits, draw one tile. If that does not fit either, you pass."),
            Phrase("Tap Draw."),
            "draw",
            then="pass 7-8@1",
            tip="draw",
        ),
        Step(
            Phrase("You passed, so your train has a marker. Play there to take it off."),
            Phrase("Play your {tile}."),
            "2-7@1",
            then="3-9@2",
            tip="marker",
        ),
        Step(
            Phrase("A double has the same number twice. It gives you another turn."),
            Phrase("Play your {tile}."),
            "2-2@1",
        ),
        Step(
            Phrase("A double must be covered before anyone plays anywhere else."),
            Phrase("Cover it with your {tile}."),
            "2-5@1",
            tip="double",
        ),
    ),
    moral=Phrase(
        "You ran out first, so you score 0. {name} scores {points} for the dots on these tiles. "
        "The lowest total wins."
    ),
)
