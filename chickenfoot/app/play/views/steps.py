"""Where a player stands on the ladder, as a result and Stats both tell it."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.flocks import FLOCKS
from chickenfoot.app.model.rating import Rating, is_harder
from chickenfoot.phrases import rounded


def rating_news(before: Rating, now: Rating) -> str:
    """A provisional rating's fall says more about its first guess than about the player."""
    change = rounded(now.value) - rounded(before.value)
    if change < 0 and before.is_provisional:
        return ""
    moved = f"{'up' if change > 0 else 'down'} {abs(change)}" if change else "unchanged"
    kind = "provisional rating" if now.is_provisional else "rating"
    return f"Your {kind} is {rounded(now.value)}, {moved}."


def suggestion(level: str, step: str, label: str, action: str) -> Node:
    """`label` has a place for the level."""
    flock = FLOCKS[step]
    told = (
        f"You have been beating {level.title()}. Ready for {flock.title}?"
        if is_harder(step, level)
        else f"{level.title()} has been hard going. {flock.title} are gentler."
    )
    offer = button(label.format(step.title()), action, step)
    return el("div.suggestion", tiles.bird(flock.leader, "glad"), el("p", told), offer, id="step")
