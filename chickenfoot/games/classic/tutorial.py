"""A first round of classic dominoes, in the Draw style."""

from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.tutorial import Step, Tutorial
from chickenfoot.language import Phrase

TUTORIAL = Tutorial(
    ClassicRules(hand_size=4),
    center=None,
    hands=("6-6 2-4 1-4 3-3", "2-6 1-6 1-5 5-6"),
    draws="0-4 4-4 3-5 5-5 1-2 0-2 3-6",
    steps=(
        Step(
            # For translators: a lesson's steps each have an idea and then a task, above the hand on
            # a phone, so keep them short. {tile} is one like 3-6, and {name} is the computer
            # player's.
            Phrase("Be first to play all your tiles. The highest double opens, and you have it."),
            Phrase("Tap your glowing {tile}."),
            "6-6@0",
            then="2-6@1",
        ),
        Step(
            Phrase("The line has two ends. Match either half of a tile to one of them."),
            Phrase("Play your {tile} on the 2."),
            "2-4@1",
            then="1-6@2",
            tip="ends",
        ),
        Step(
            Phrase("When a tile fits both ends, you choose where it goes."),
            Phrase("Tap your {tile}."),
            "1-4@1",
            then="1-5@2",
            where=Phrase("Now tap the glowing 4."),
        ),
        Step(
            Phrase("You have no 1 and no 5. When nothing fits, you draw."),
            Phrase("Tap Draw."),
            "draw",
            then="draw draw",
            tip="draw",
        ),
        Step(
            Phrase("You keep drawing until a tile fits, and then you play it."),
            Phrase("Play your {tile}."),
            "3-5@2",
            then="draw draw 1-2@1",
        ),
        Step(
            Phrase("A double has the same number twice, so that end will still take a 3."),
            Phrase("Play your {tile}."),
            "3-3@2",
            then="draw 0-2@1",
        ),
        Step(
            Phrase("A half with no dots is a blank. It matches only another blank."),
            Phrase("Play your {tile}."),
            "0-4@1",
            then="draw 3-6@2",
        ),
        Step(
            Phrase("The first player to run out of tiles wins the round."),
            Phrase("Go out with your {tile}."),
            "4-4@1",
        ),
    ),
    moral=Phrase(
        "You ran out first, so you score {points} for the dots on {name}’s tiles. "
        "The highest total wins."
    ),
)
