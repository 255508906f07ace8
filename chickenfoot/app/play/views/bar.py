"""Above the board: the first tile, the boneyard, the other players, and what is going on."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.play import presenter
from chickenfoot.app.play.phase import ON_TURN
from chickenfoot.app.play.scene import Scene
from chickenfoot.coach.counter import count_unseen
from chickenfoot.engine import Deed, Observation
from chickenfoot.phrases import counted


def bar(scene: Scene) -> Node:
    sight, seen, you = scene.sight, scene.seen, scene.sight.table.you
    sides = seen.rules.sides(len(seen.hand_sizes))
    partners = {seat for side in sides if seen.seat in side for seat in side} - {seen.seat}
    seats = [
        el(
            "li.seat",
            el("b.name", f"{name} (partner)" if seat in partners else name),
            el("span.tiles", counted(size, "tile"), data_low=size <= 2),
            el("span.points", counted(sight.totals[seat], "pt")),
            _deed(sight.last_deed(seat)),
            id=f"seat-{seat}",
            aria_current="true" if seat == seen.turn and not seen.outcome else None,
        )
        for seat, (name, size) in enumerate(zip(scene.words.names, seen.hand_sizes, strict=True))
        if seat != you
    ]
    first, name = scene.words.first_tile(seen)
    middle = el(
        "div.middle",
        first and tiles.lying(*first, role="img", aria_label=name, data_awaited=not seen.root),
        el("span.boneyard", "Boneyard ", el("b", str(seen.boneyard_size)), id="boneyard"),
    )
    return el("div.bar", middle, el("ul.seats", seats), id="bar")


def _deed(deed: Deed | None) -> Node:
    spare, lead, gist = presenter.gist(deed) if deed else ("", "", "")
    return el("span.deed", el("span.spare", spare), el("span.lead", lead), gist)


def status(scene: Scene, *, has_headline: bool) -> Node:
    sight = scene.sight
    facts = [sight.round_title]
    if scene.has_hand:
        facts.append(f"Your total: {sight.totals[scene.seen.seat]}")
    if sight.is_practice or sight.helped:
        facts.append("practice" if sight.is_practice else "helped")
    return el(
        "div.status",
        el("p.headline", presenter.status(scene)) if has_headline else None,
        el("p.facts", " · ".join(facts)),
        id="status",
        tabindex=-1,
        data_yours=scene.phase in ON_TURN,
    )


def tip(text: str) -> Node:
    buttons = [button("Got it", "tip", "on"), button("No more tips", "tip", "off")]
    return el("div.tip", el("p", el("b", "Tip: "), text), el("div", buttons), id="tip")


def counter(observation: Observation) -> Node:
    cells = [
        el(
            "li",
            tiles.end_mark(count.number),
            spoken(": unseen "),
            el(
                "b",
                str(count.unseen),
                el("span", "*", aria_hidden="true") if count.double_out else None,
            ),
            spoken(", double still out" if count.double_out else ""),
        )
        for count in count_unseen(observation)
    ]
    legend = el("p", "Unseen tiles. * Its double is still out.", id="counter-legend")
    return el(
        "div.counter", el("ul", cells, aria_labelledby="counter-legend"), legend, id="counter"
    )
