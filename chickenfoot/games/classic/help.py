"""How to play classic dominoes, by the rules in force."""

from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.words import Help

_WINNINGS = {
    "opponents": "The winner scores the dots left in the opponents’ hands",
    "all": "The winner scores the dots left in every hand",
    "difference": "The winner scores the dots left in the opponents’ hands. After a block, the "
    "winner’s own dots are first taken off that",
}
_READING = [
    "The tiles turn at the edge of the table, and doubles lie crosswise.",
    "The round badge at each end is the number that it takes.",
    "The bars show how near each side is to the target.",
    "In the list, end 1 grows from the first tile’s low half, and end 2 from its high half.",
]
_READING_FIVES = [
    "Ends, at the top, is the sum as it stands. An empty arm has a dashed badge, and is not in it.",
    "+10 under a tile, or by a glowing end, is what that play would score. Settings turns it off.",
]


def help_for(rules: ClassicRules, the_deal: str, *, may_draw: bool) -> Help:
    reading = _READING
    aim = f"Win rounds by getting rid of your tiles. The first to {rules.goal} points wins."
    playing = [
        the_deal,
        "Whoever won the last round opens, with any tile. In the first round, or after a tie, "
        "the highest double opens, or failing that the heaviest tile.",
        "You play one tile a turn, on an end that it matches, and you must play if you can.",
        "If nothing fits, draw until a tile does, and play it. With no tile to draw, pass."
        if may_draw
        else "If nothing fits, pass. Nobody draws.",
    ]
    scoring = [
        "Whoever lays their last tile wins the round. If nobody can play, it is blocked: the "
        "fewest dots win it, and a tie wins nothing.",
        f"{_WINNINGS[rules.count]}{', to the nearest five' * rules.is_fives}.",
    ]
    advice = [
        "Shed doubles and heavy tiles early, and keep many different numbers.",
        "Remember which numbers the others could not match, and leave those open. The tile "
        "counter, in Settings, lists them.",
    ]
    if rules.partners:
        playing.append(
            "Partners sit across from each other, and score and win together. Neither sees "
            "the other’s tiles."
        )
        advice.append("Keep your partner’s numbers open, and cover those that they passed on.")
    if rules.is_fives:
        aim = f"Score by making the ends add up to 5, 10, 15 and so on. {aim}"
        playing.append(
            "The first double is the spinner. Once both of its sides have a tile, two more "
            "ends open from it: its arms."
        )
        scoring[:0] = [
            "Whenever your tile makes the ends add up to a multiple of five, you score that "
            "at once.",
            "A double at an end counts both of its halves. An empty arm counts nothing.",
        ]
        advice.append("Before you score, think what the next player could make of that sum.")
        reading = _READING_FIVES + _READING
    return Help(aim, playing, scoring, reading, advice)
