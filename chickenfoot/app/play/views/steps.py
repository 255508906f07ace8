"""Where a player stands on the ladder, as a result and Stats both tell it."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.flocks import FLOCKS, LEVEL_NAMES
from chickenfoot.app.model.rating import Rating, is_harder
from chickenfoot.language import Phrase
from chickenfoot.phrases import rounded

_SETTLED = (
    Phrase("Your rating is {rating}, up {change}."),
    Phrase("Your rating is {rating}, unchanged."),
    Phrase("Your rating is {rating}, down {change}."),
)
_PROVISIONAL = (
    Phrase("Your provisional rating is {rating}, up {change}."),
    Phrase("Your provisional rating is {rating}, unchanged."),
    Phrase("Your provisional rating is {rating}, down {change}."),
)
# For translators: {flock} is as in "Sage and the owls".
_HARDER = Phrase("You have been beating {level}. Ready for {flock}?")
_GENTLER = Phrase("{level} has been hard going. {flock} are gentler.")


def rating_news(before: Rating, now: Rating) -> str:
    """A provisional rating's fall says more about its first guess than about the player."""
    change = rounded(now.value) - rounded(before.value)
    if change < 0 and before.is_provisional:
        return ""
    rose, stayed, fell = _PROVISIONAL if now.is_provisional else _SETTLED
    told = rose if change > 0 else fell if change else stayed
    return told(rating=rounded(now.value), change=abs(change))


def suggestion(level: str, step: str, label: str, action: str) -> Node:
    flock, advice = FLOCKS[step], _HARDER if is_harder(step, level) else _GENTLER
    told = advice(level=LEVEL_NAMES[level](), flock=flock.title)
    offer = button(label, action, step)
    return el("div.suggestion", tiles.bird(flock.leader, "glad"), el("p", told), offer, id="step")
