"""Who won a round or a game, and by how much."""

from chickenfoot.engine import Outcome, Reason
from chickenfoot.games.subjects import Forms, SideForms, Subjects
from chickenfoot.language import Phrase, Plural, tr, tr_n
from chickenfoot.phrases import capitalized, standing

_WON_THE_ROUND = Forms(Phrase("You won the round"), Phrase("{name} won the round"))
_WON = SideForms(
    Forms(Phrase("You win!"), Phrase("{name} wins")),
    # For translators: {who} is a list that starts with the label "You", as in "You and Ann".
    Forms(Phrase("{who} win!"), Phrase("{names} win")),
)
# For translators: {who} is a list that starts with the label "You", as in "You and Ann".
_SHARED = Forms(Phrase("{who} share the win"), Phrase("{names} share the win"))
# Each is for a lone winner, and then for several.
_WITH_FEWER = (
    Plural(
        "{name} wins, with {count} fewer point than you",
        "{name} wins, with {count} fewer points than you",
    ),
    Plural(
        "{names} share the win, with {count} fewer point than you",
        "{names} share the win, with {count} fewer points than you",
    ),
)
_WITH_MORE = (
    Plural(
        "{name} wins, with {count} more point than you",
        "{name} wins, with {count} more points than you",
    ),
    Plural(
        "{names} share the win, with {count} more point than you",
        "{names} share the win, with {count} more points than you",
    ),
)


def round_headline(people: Subjects, outcome: Outcome) -> str:
    if outcome.reason is Reason.BLOCKED or outcome.seat is None:
        return tr("The round is blocked")
    return people.of_seat(outcome.seat, _WON_THE_ROUND)


def game_headline(people: Subjects, outcome: Outcome) -> str:
    if outcome.places.count(1) > 1:
        return people.of_several(outcome.winners, _SHARED)
    return people.of_side(outcome.winners, _WON)


def margin(gap: int) -> str:
    if not gap:
        # For translators: under a headline such as "Ann wins", or straight after it.
        return tr("on the tie-break")
    # For translators: under a headline such as "Ann wins", or straight after it.
    return tr_n("by {count} point", "by {count} points", gap)


def placing(outcome: Outcome, side: int) -> str:
    place = outcome.places[side]
    title = standing(place, len(outcome.sides))
    if outcome.places.count(place) > 1:
        # For translators: a shared place. {standing} is as in "second of four".
        return tr("Joint {standing}", standing=title)
    return capitalized(title)


def beaten_by(people: Subjects, outcome: Outcome, gap: int, *, lowest_wins: bool) -> str:
    """To somebody who lost at a table where each plays alone."""
    winners, is_shared = people.name_all(outcome.winners), len(outcome.winners) > 1
    if gap:
        alone, shared = _WITH_FEWER if lowest_wins else _WITH_MORE
        return shared(gap, names=winners) if is_shared else alone(gap, name=winners)
    if is_shared:
        return tr("{names} share the win on the tie-break", names=winners)
    return tr("{name} wins on the tie-break", name=winners)
