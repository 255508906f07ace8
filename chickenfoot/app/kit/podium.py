"""The first three of a finished game."""

from collections.abc import Sequence

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el
from chickenfoot.engine import Outcome

_STEPS = 3


def podium(outcome: Outcome, birds: Sequence[str]) -> Node:
    stands = [
        el(
            f"div.step.place-{min(place, _STEPS)}",
            el("div", [tiles.bird(birds[seat], "glad" * (place == 1)) for seat in side]),
            el("b", str(place)),
        )
        for place, side in sorted(zip(outcome.places, outcome.sides, strict=True))[:_STEPS]
    ]
    stands[:2] = stands[1::-1]  # The winner stands in the middle.
    return el("div.podium", stands, aria_hidden="true")


def heading(title: str, margin: str = "") -> Node:
    return el("h2", title, margin and el("small", f" {margin}"), id="sheet-title", tabindex=-1)
