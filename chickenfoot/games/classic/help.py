"""How to play classic dominoes, by the rules in force."""

from chickenfoot.games.classic.options import ALL_PASS, CAPICUA, CHUCHAZO, EARLY
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.words import Help, Words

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


_OTHER_TABLES = [
    "Tables differ, even within one country. These pictures and The rules on one page show the "
    "rules in force. To change any of them, choose Change on the start screen, and then Ours."
]


def help_for(words: Words[ClassicRules]) -> Help:
    rules, reading = words.rules, _READING
    race = words.the_race if rules.counts_wins else f"The first to {rules.goal} points wins."
    aim = f"Win rounds by getting rid of your tiles. {race}"
    if title := words.preset_title() if rules.is_anticlockwise else "":
        aim = f"This is one way to play the {title} game. {aim}"
    playing = [
        words.the_deal(),
        _the_lead(rules),
        "You play one tile a turn, on an end that it matches, and you must play if you can.",
        "If nothing fits, draw until a tile does, and play it. With no tile to draw, pass."
        if rules.may_draw(len(words.names))
        else f"If nothing fits, {words.passing.plain}. Nobody draws.",
        *["Play goes anticlockwise, to the player on your right."] * rules.is_anticlockwise,
    ]
    block = (
        "the side with the lightest single hand wins"
        if rules.weighs_hands
        else "the fewest dots win"
    )
    scoring = [
        f"Whoever lays their last tile wins the round. If nobody can play, it is blocked: {block} "
        "it, and a tie wins nothing.",
        *_winnings(rules),
        *bonuses(words).values(),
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
        lacked = f"those that they {words.passing.past} on"
        advice.append(f"Keep your partner’s numbers open, and cover {lacked}.")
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
    if rules.counts_wins:
        advice[0] = "Only the round counts, so keep many numbers. Dots matter only in a block."
    if rules.capicua or rules.chuchazo:
        advice.append("With two tiles left, think which should go last. It can earn a bonus.")
    return Help(aim, playing, scoring, reading, advice, _OTHER_TABLES)


def bonuses(words: Words[ClassicRules]) -> dict[str, str]:
    rules = words.rules
    told = {
        CAPICUA: f"Capicúa: {rules.capicua} more for going out with a tile that is no double, and "
        "fits both ends.",
        CHUCHAZO: f"Chuchazo: {rules.chuchazo} more for going out with the 0-0.",
        ALL_PASS: f"If all three others {words.passing.plain} after your tile, you score "
        f"{rules.all_pass} as you lay your next. That can win the game in mid-round.",
        EARLY: "The winners of rounds one to four get 100, 75, 50 and 25 more. A round that nobody "
        "wins uses up its bonus.",
    }
    return {name: told[name] for name in rules.bonuses_on_offer(0)}


def _the_lead(rules: ClassicRules) -> str:
    first = "the highest double opens, or failing that the heaviest tile."
    if rules.lead == "rotate":
        return f"In the first round {first} Then the lead moves on one seat a round, with any tile."
    winner = "Whoever won the last round opens, with any tile."
    return f"{winner} In the first round, or after a tie, {first}"


def _winnings(rules: ClassicRules) -> list[str]:
    if not rules.counts_wins:
        return [f"{_WINNINGS[rules.count]}{', to the nearest five' * rules.is_fives}."]
    wiping = (
        "Once every side has a point, all go back to 0, and the highest double opens the next "
        "round. So a game can be long: it is saved for you to come back to."
    )
    return ["The winner scores 1, whatever dots are left.", *[wiping] * (rules.scoring != "six")]
