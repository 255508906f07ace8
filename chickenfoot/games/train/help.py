"""How to play Mexican Train, by the rules in force."""

from chickenfoot.games.countdown.words import AIM
from chickenfoot.games.train.rules import TrainRules
from chickenfoot.games.words import Help
from chickenfoot.language import tr


def help_for(
    rules: TrainRules, *, rounds: list[str], drawing: str, scoring: list[str], advice: list[str]
) -> Help:
    """Around what is said of every game with center doubles."""
    playing = [
        *rounds,
        tr(
            "Every player has a train, and the Mexican Train belongs to all. Each starts from the "
            "center double."
        ),
        tr(
            "You play one tile a turn, and you must play if you can: on your own train, on the "
            "Mexican Train, or on any train with a marker."
        ),
        drawing,
        tr("A pass puts a marker on your train. It comes off when you next play there."),
        *_doubles(rules),
        *_chains(rules),
    ]
    other_tables = tr(
        "Many families let you lay a whole chain when you start your train. Change, on the start "
        "screen, has that, other sets, and seats for up to ten."
    )
    return Help(AIM(), playing, scoring, _reading(rules), advice + _advice(), [other_tables])


def _doubles(rules: TrainRules) -> list[str]:
    if not rules.goes_anywhere:
        return [
            tr(
                "After a double you go again, and must cover it. If you cannot, the next player "
                "must, and so on. A double that no tile is left to cover is like any other tile."
            )
        ]
    return [
        tr(
            "After a double you go again, on any train that is open to you. Another double gives "
            "you another tile. If nothing fits, you draw as on any turn."
        ),
        tr(
            "Doubles that are still open when a turn ends must be covered before anything else: "
            "one a turn, the oldest first. A double that no tile is left to cover is like any "
            "other tile."
        ),
    ]


def _chains(rules: TrainRules) -> list[str]:
    if not rules.has_chains:
        return []
    chain = tr(
        "The first time you play on your own train, you may go on playing there for as long as "
        "you can."
    )
    waiting = tr("Open doubles on other trains wait meanwhile.")
    return [f"{chain} {waiting}" if rules.goes_anywhere else chain]


def _reading(rules: TrainRules) -> list[str]:
    order = tr("When several doubles are open, 1st, 2nd and so on show the order of covering them.")
    lay = tr("When you start your train, Lay puts down your planned run, and Done stops early.")
    return [
        tr(
            "Each train has its owner’s face, and a round badge with the number that it ends in. "
            "In the list, yours comes first, and then the Mexican Train."
        ),
        tr(
            "A red engine is a marker: anybody may play on that train. One with a padlock is "
            "private."
        ),
        tr("An open double is marked in orange, with the face of the player who must cover it."),
        *[order] * rules.goes_anywhere,
        *[lay] * rules.has_chains,
    ]


def _advice() -> list[str]:
    return [
        tr("Plan the longest run for your own train, and shed your other tiles elsewhere."),
        tr("Take your marker off as soon as you can, or the others will spoil your run."),
        tr(
            "A double that the next player cannot cover costs them a draw and a marker. Note "
            "which numbers they pass on."
        ),
        tr("When an opponent is nearly out, shed your heaviest tiles."),
    ]
