"""How a round or a game of classic dominoes came out, in words."""

from chickenfoot.engine import Observation, Outcome, Reason
from chickenfoot.engine.outcome import by_seat
from chickenfoot.games.classic.options import ALL_PASS, CAPICUA, CHUCHAZO, EARLY
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.games.words import Words
from chickenfoot.phrases import listed, plural

BONUS_NAMES = {
    CAPICUA: "Capicúa",
    CHUCHAZO: "Chuchazo",
    ALL_PASS: "All passed",
    EARLY: "Early round",
}
_EARNED_BY = {
    CAPICUA: "for a last tile that fitted both ends",
    CHUCHAZO: "for going out with the 0-0",
    EARLY: "for an early round",
}


def the_race(rules: ClassicRules, sides: int) -> str:
    """Where wins are counted."""
    if rules.scoring == "six":
        return "Be the first to win six rounds."
    rival = "the other side" if sides == 2 else "some other player"
    return f"Win six rounds while {rival} has none."


def acclaim(rules: ClassicRules, outcome: Outcome) -> str:
    is_won = rules.counts_wins and rules.goal in outcome.points
    if is_won and (rules.scoring == "six-love" or sum(outcome.points) == rules.goal):
        return "Six-love!"
    named = (one.name for one in outcome.bonuses if one.name in (CAPICUA, CHUCHAZO))
    return "".join(f"{BONUS_NAMES[name]}!" for name in named)


def twist(seen: Observation) -> str:
    if not (outcome := seen.outcome):
        return ""
    totals = map(sum, zip(outcome.sides.pick(seen.totals), outcome.points, strict=True))
    return "The run is broken: back to love all." * seen.rules.wipes([*totals])


def round_reason(words: Words[ClassicRules], seen: Observation, outcome: Outcome, last: str) -> str:
    """`last` is the sentence on the last tile."""
    rules, seat = words.rules, outcome.seat
    if outcome.reason is Reason.TARGET:
        return f"A round stops as soon as a side has {rules.goal}, and no hand is counted."
    if seat is None:
        tie = "the lightest hand" if rules.weighs_hands else "the fewest dots"
        return f"Nobody can play. It is a tie for {tie}, so nobody wins the round."
    winners = words.name_all(words.sides.of(seat))
    how = f"{last} {winners}"
    if outcome.reason is Reason.BLOCKED and rules.weighs_hands:
        how = f"Nobody can play. {words.names[seat]} had the lightest hand, so that side"
    elif outcome.reason is Reason.BLOCKED:
        how = f"Nobody can play. {winners} had the fewest dots, and"
    if rules.counts_wins:
        return f"{how} scored 1 for the round."
    earned = [one for one in outcome.bonuses if one.name in _EARNED_BY]
    in_play = seen.scored[seat]
    won = by_seat(outcome.sides, outcome.points)[seat] - in_play - sum(one.points for one in earned)
    parts = [
        f"{won} for {_counted(rules, len(words.names), outcome.reason)}",
        *(f"{one.points} {_EARNED_BY[one.name]}" for one in earned),
    ]
    if in_play:
        return f"{how} scored {in_play} in play, and {listed(parts)}."
    return f"{how} scored {listed(parts)}."


def _counted(rules: ClassicRules, players: int, why: Reason) -> str:
    if rules.count == "all":
        source = "all the dots left"
    elif rules.count == "difference" and why is Reason.BLOCKED:
        source = "the difference in dots"
    elif rules.partners:
        source = "the other side’s dots"
    else:
        source = f"the dots in {plural('the other hand', 'the other hands', players - 1)}"
    return source + ", to the nearest five" * rules.is_fives
