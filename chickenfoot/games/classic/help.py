"""How to play classic dominoes, by the rules in force."""

from chickenfoot.games.classic.options import ALL_PASS, CAPICUA, CHUCHAZO, EARLY
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.words import Help, Words
from chickenfoot.language import Phrase, tr, tr_n

_ONE_WAY = {
    "jamaican": Phrase("This is one way to play the Jamaican game."),
    "dominican": Phrase("This is one way to play the Dominican game."),
    "puerto-rican": Phrase("This is one way to play the Puerto Rican game."),
    "cuban": Phrase("This is one way to play the Cuban game."),
}
# Each is for exact points, and then for All Fives.
_WINNINGS = {
    "opponents": (
        Phrase("The winner scores the dots left in the opponents’ hands."),
        Phrase("The winner scores the dots left in the opponents’ hands, to the nearest five."),
    ),
    "all": (
        Phrase("The winner scores the dots left in every hand."),
        Phrase("The winner scores the dots left in every hand, to the nearest five."),
    ),
    "difference": (
        Phrase(
            "The winner scores the dots left in the opponents’ hands. After a block, the "
            "winner’s own dots are first taken off that."
        ),
        Phrase(
            "The winner scores the dots left in the opponents’ hands. After a block, the "
            "winner’s own dots are first taken off that, to the nearest five."
        ),
    ),
}
_READING = [
    Phrase("The tiles turn at the edge of the table, and doubles lie crosswise."),
    Phrase("The round badge at each end is the number that it takes."),
    Phrase("The bars show how near each side is to the target."),
    Phrase(
        "In the list, end 1 grows from the first tile’s low half, and end 2 from its high half."
    ),
]
_READING_FIVES = [
    Phrase(
        "Ends, at the top, is the sum as it stands. An empty arm has a dashed badge, and is not "
        "in it."
    ),
    Phrase(
        "+10 under a tile, or by a glowing end, is what that play would score. Settings turns it "
        "off."
    ),
]
_OTHER_TABLES = Phrase(
    "Tables differ, even within one country. These pictures and The rules on one page show the "
    "rules in force. To change any of them, choose Change on the start screen, and then Ours."
)


def help_for(words: Words[ClassicRules]) -> Help:
    rules = words.rules
    playing = [
        words.the_deal(),
        _the_lead(rules),
        tr("You play one tile a turn, on an end that it matches, and you must play if you can."),
        _with_no_play(words),
        *[tr("Play goes anticlockwise, to the player on your right.")] * rules.is_anticlockwise,
    ]
    scoring = [_the_round(rules), *_winnings(rules), *bonuses(words).values()]
    advice = [
        tr("Shed doubles and heavy tiles early, and keep many different numbers."),
        tr(
            "Remember which numbers the others could not match, and leave those open. The tile "
            "counter, in Settings, lists them."
        ),
    ]
    if rules.partners:
        playing.append(
            tr(
                "Partners sit across from each other, and score and win together. Neither sees "
                "the other’s tiles."
            )
        )
        advice.append(
            tr("Keep your partner’s numbers open, and cover those that they knocked on.")
            if words.knocks
            else tr("Keep your partner’s numbers open, and cover those that they passed on.")
        )
    if rules.is_fives:
        playing.append(
            tr(
                "The first double is the spinner. Once both of its sides have a tile, two more "
                "ends open from it: its arms."
            )
        )
        scoring[:0] = [
            tr(
                "Whenever your tile makes the ends add up to a multiple of five, you score that "
                "at once."
            ),
            tr("A double at an end counts both of its halves. An empty arm counts nothing."),
        ]
        advice.append(tr("Before you score, think what the next player could make of that sum."))
    if rules.counts_wins:
        advice[0] = tr("Only the round counts, so keep many numbers. Dots matter only in a block.")
    if rules.capicua or rules.chuchazo:
        advice.append(tr("With two tiles left, think which should go last. It can earn a bonus."))
    reading = [text() for text in _READING_FIVES * rules.is_fives + _READING]
    return Help(_aim(words), playing, scoring, reading, advice, [_OTHER_TABLES()])


def bonuses(words: Words[ClassicRules]) -> dict[str, str]:
    rules = words.rules
    all_pass = (
        tr(
            "If all three others knock after your tile, you score {points} as you lay your next.",
            points=rules.all_pass,
        )
        if words.knocks
        else tr(
            "If all three others pass after your tile, you score {points} as you lay your next.",
            points=rules.all_pass,
        )
    )
    told = {
        CAPICUA: tr(
            "Capicúa: {points} more for going out with a tile that is no double, and fits both "
            "ends.",
            points=rules.capicua,
        ),
        CHUCHAZO: tr("Chuchazo: {points} more for going out with the 0-0.", points=rules.chuchazo),
        ALL_PASS: f"{all_pass} " + tr("That can win the game in mid-round."),
        EARLY: tr(
            "The winners of rounds one to four get 100, 75, 50 and 25 more. A round that nobody "
            "wins uses up its bonus."
        ),
    }
    return {name: told[name] for name in rules.bonuses_on_offer(0)}


def _aim(words: Words[ClassicRules]) -> str:
    rules = words.rules
    race = (
        words.the_race
        if rules.counts_wins
        else tr_n(
            "The first to {count} point wins.", "The first to {count} points wins.", rules.goal
        )
    )
    sentences = [
        tr("Score by making the ends add up to 5, 10, 15 and so on.") * rules.is_fives,
        str(_ONE_WAY.get(words.preset_name(), "")),
        tr("Win rounds by getting rid of your tiles."),
        race,
    ]
    return " ".join(filter(None, sentences))


def _the_lead(rules: ClassicRules) -> str:
    if rules.lead == "rotate":
        return tr(
            "In the first round the highest double opens, or failing that the heaviest tile. Then "
            "the lead moves on one seat a round, with any tile."
        )
    return tr(
        "Whoever won the last round opens, with any tile. In the first round, or after a tie, the "
        "highest double opens, or failing that the heaviest tile."
    )


def _with_no_play(words: Words[ClassicRules]) -> str:
    if words.rules.may_draw(len(words.names)):
        return tr(
            "If nothing fits, draw until a tile does, and play it. With no tile to draw, pass."
        )
    if words.knocks:
        return tr("If nothing fits, knock. Nobody draws.")
    return tr("If nothing fits, pass. Nobody draws.")


def _the_round(rules: ClassicRules) -> str:
    if rules.weighs_hands:
        return tr(
            "Whoever lays their last tile wins the round. If nobody can play, it is blocked: the "
            "side with the lightest single hand wins it, and a tie wins nothing."
        )
    return tr(
        "Whoever lays their last tile wins the round. If nobody can play, it is blocked: the "
        "fewest dots win it, and a tie wins nothing."
    )


def _winnings(rules: ClassicRules) -> list[str]:
    if not rules.counts_wins:
        exact, in_fives = _WINNINGS[rules.count]
        return [in_fives() if rules.is_fives else exact()]
    wiping = tr(
        "Once every side has a point, all go back to 0, and the highest double opens the next "
        "round. So a game can be long: it is saved for you to come back to."
    )
    return [
        tr("The winner scores 1, whatever dots are left."),
        *[wiping] * (rules.scoring != "six"),
    ]
