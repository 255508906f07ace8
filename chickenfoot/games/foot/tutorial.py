"""A first round of Chicken Foot."""

from chickenfoot.games.foot.rules import Rules
from chickenfoot.games.tutorial import Step, Tutorial
from chickenfoot.language import Phrase

TUTORIAL = Tutorial(
    Rules(hand_size=8),
    center=6,
    hands=("0-6 4-6 3-6 1-3 1-2 5-5 5-8 8-9", "6-10 6-12 6-7 2-7 2-5 5-11 3-9 9-9"),
    draws="1-7 1-5",
    opening="0-6@1 6-10@2 4-6@3 6-12@4",
    steps=(
        Step(
            # For translators: a lesson's steps each have an idea and then a task, above the hand on
            # a phone, so keep them short. {tile} is one like 3-6, and {name} is the computer
            # player's.
            Phrase(
                "Be first to play all your tiles. A round starts with legs, which match the 6-6."
            ),
            Phrase("Tap your glowing {tile}."),
            "3-6@5",
            then="6-7@6",
            tip="legs",
        ),
        Step(
            Phrase("The legs are full. Now match either half of a tile to any open end."),
            Phrase("Play your {tile} on the 3."),
            "1-3@5",
            then="2-7@6",
            tip="ends",
        ),
        Step(
            Phrase("When a tile fits two ends, you choose where it goes."),
            Phrase("Tap your {tile}."),
            "1-2@5",
            then="2-5@5",
            where=Phrase("Now tap the glowing 1."),
        ),
        Step(
            Phrase("A double has the same number twice. It makes a chicken foot!"),
            Phrase("Play your {tile}."),
            "5-5@5",
            then="5-11@5a",
        ),
        Step(
            Phrase("A foot needs three toes before anyone plays anywhere else."),
            Phrase("Add a toe with your {tile}."),
            "5-8@5b",
            then="draw pass",
            tip="foot",
        ),
        Step(
            Phrase("The last toe needs a 5. When nothing fits, you draw one tile."),
            Phrase("Tap Draw."),
            "draw",
        ),
        Step(
            Phrase("This tile fits the last toe. If it did not, you would pass."),
            Phrase("Fill it with your {tile}."),
            "1-5@5c",
            then="1-7@5c",
            tip="draw",
        ),
        Step(
            Phrase("The round ends when somebody runs out of tiles."),
            Phrase("Go out with your {tile}."),
            "8-9@5b",
        ),
    ),
    moral=Phrase(
        "You ran out first, so you score 0. {name} scores {points} for the dots on these tiles. "
        "The lowest total wins. Beware of the 0-0: it counts 50!"
    ),
)
