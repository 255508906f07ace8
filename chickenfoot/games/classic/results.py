"""How a round or a game of classic dominoes came out, in words."""

from chickenfoot.engine import Observation, Outcome, Reason
from chickenfoot.engine.outcome import by_seat
from chickenfoot.games.classic.options import ALL_PASS, CAPICUA, CHUCHAZO, EARLY
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.subjects import Forms, SideForms
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase, tr, tr_n
from chickenfoot.phrases import listed

BONUS_NAMES = {
    CAPICUA: Phrase("Capicúa"),
    CHUCHAZO: Phrase("Chuchazo"),
    # For translators: this and the next are the names of bonuses.
    ALL_PASS: Phrase("All passed"),
    EARLY: Phrase("Early round"),
}
_CALLS = {CAPICUA: Phrase("Capicúa!"), CHUCHAZO: Phrase("Chuchazo!")}
_EARNED = {
    # For translators: these and their like are listed as the {points} of "{name} scored {points}."
    CAPICUA: Phrase("{points} for a last tile that fitted both ends"),
    CHUCHAZO: Phrase("{points} for going out with the 0-0"),
    EARLY: Phrase("{points} for an early round"),
}
REACHED = SideForms(
    Forms(Phrase("You reached {goal}"), Phrase("{name} reached {goal}")),
    # For translators: {who} is a list that starts with the label "You", as in "You and Ann".
    Forms(Phrase("{who} reached {goal}"), Phrase("{names} reached {goal}")),
)
_SCORED = SideForms(
    # For translators: {points} is as in "12 for the other side’s dots and 25 for an early round".
    Forms(Phrase("You scored {points}."), Phrase("{name} scored {points}.")),
    # For translators: {who} is a list that starts with the label "You", as in "You and Ann".
    Forms(Phrase("{who} scored {points}."), Phrase("{names} scored {points}.")),
)
_HAD_THE_FEWEST = SideForms(
    Forms(
        Phrase("You had the fewest dots, and scored {points}."),
        Phrase("{name} had the fewest dots, and scored {points}."),
    ),
    Forms(
        # For translators: {who} is a list that starts with the label "You", as in "You and Ann".
        Phrase("{who} had the fewest dots, and scored {points}."),
        Phrase("{names} had the fewest dots, and scored {points}."),
    ),
)
_HAD_THE_LIGHTEST = Forms(
    Phrase("You had the lightest hand, so that side scored {points}."),
    Phrase("{name} had the lightest hand, so that side scored {points}."),
)


def the_race(rules: ClassicRules, sides: int) -> str:
    """Where wins are counted."""
    if rules.scoring == "six":
        return tr("Be the first to win six rounds.")
    if sides == 2:
        return tr("Win six rounds while the other side has none.")
    return tr("Win six rounds while some other player has none.")


def acclaim(rules: ClassicRules, outcome: Outcome) -> str:
    is_won = rules.counts_wins and rules.goal in outcome.points
    if is_won and (rules.scoring == "six-love" or sum(outcome.points) == rules.goal):
        return tr("Six-love!")
    return "".join(_CALLS[one.name]() for one in outcome.bonuses if one.name in _CALLS)


def twist(seen: Observation) -> str:
    if not (outcome := seen.outcome):
        return ""
    totals = map(sum, zip(outcome.sides.pick(seen.totals), outcome.points, strict=True))
    return tr("The run is broken: back to love all.") * seen.rules.wipes([*totals])


def round_reason(words: Words[ClassicRules], seen: Observation, outcome: Outcome, last: str) -> str:
    """`last` is the sentence on the last tile."""
    rules, seat = words.rules, outcome.seat
    if outcome.reason is Reason.TARGET:
        return tr(
            "A round stops as soon as a side has {goal}, and no hand is counted.", goal=rules.goal
        )
    if seat is None and rules.weighs_hands:
        how = tr("It is a tie for the lightest hand, so nobody wins the round.")
    elif seat is None:
        how = tr("It is a tie for the fewest dots, so nobody wins the round.")
    else:
        side, points = words.sides.of(seat), _winnings(words, seen, outcome, seat)
        if outcome.reason is not Reason.BLOCKED:
            return f"{last} {words.of_side(side, _SCORED, points=points)}"
        how = (
            words.of_seat(seat, _HAD_THE_LIGHTEST, points=points)
            if rules.weighs_hands
            else words.of_side(side, _HAD_THE_FEWEST, points=points)
        )
    return tr("Nobody can play.") + f" {how}"


def _winnings(words: Words[ClassicRules], seen: Observation, outcome: Outcome, seat: int) -> str:
    """Each number of points, and what it was for."""
    if words.rules.counts_wins:
        return tr("1 for the round")
    earned = [one for one in outcome.bonuses if one.name in _EARNED]
    in_play = seen.scored[seat]
    won = by_seat(outcome.sides, outcome.points)[seat] - in_play - sum(one.points for one in earned)
    dots = _for_dots(words.rules, won, len(words.names), outcome.reason)
    if words.rules.is_fives:
        # For translators: {points} is as in "10 for the other side’s dots".
        dots = tr("{points}, to the nearest five", points=dots)
    parts = listed([dots, *(_EARNED[one.name](points=one.points) for one in earned)])
    if in_play:
        # For translators: {points} were scored during the round, and {others} at its end.
        return tr("{points} in play, and {others}", points=in_play, others=parts)
    return parts


def _for_dots(rules: ClassicRules, points: int, players: int, why: Reason) -> str:
    if rules.count == "all":
        return tr("{points} for all the dots left", points=points)
    if rules.count == "difference" and why is Reason.BLOCKED:
        return tr("{points} for the difference in dots", points=points)
    if rules.partners:
        return tr("{points} for the other side’s dots", points=points)
    return tr_n(
        "{points} for the dots in the other hand",
        "{points} for the dots in the other hands",
        players - 1,
        points=points,
    )
