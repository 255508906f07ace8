"""Above the board: the center double, the boneyard, the other players, and what is going on."""

from chickenfoot.app.play import ON_TURN, Play
from chickenfoot.app.turns import Turn, last_turn
from chickenfoot.app.views import tiles
from chickenfoot.app.views.html import Node, button, el, spoken
from chickenfoot.app.wording import narration
from chickenfoot.app.wording.phrases import counted, names
from chickenfoot.coach.counter import count_unseen
from chickenfoot.engine import Observation


def bar(play: Play) -> Node:
    played, match = play.round, play.match
    center, totals, called = played.deal.center, match.game.totals(), names(match.table)
    seats = [
        el(
            "li.seat",
            el("b.name", called[seat]),
            el("span.tiles", counted(len(hand), "tile"), data_low=len(hand) <= 2),
            el("span.points", counted(totals[seat], "pt")),
            _deed(last_turn(play.turns, seat)),
            id=f"seat-{seat}",
            aria_current="true" if seat == played.turn and not played.is_over else None,
        )
        for seat, hand in enumerate(played.hands)
        if seat != match.table.you
    ]
    name = f"Center double {center}-{center}" + ", not laid yet" * (not played.lines)
    middle = el(
        "div.middle",
        tiles.lying(center, center, role="img", aria_label=name, data_awaited=not played.lines),
        el("span.boneyard", "Boneyard ", el("b", str(len(played.boneyard))), id="boneyard"),
    )
    return el("div.bar", middle, el("ul.seats", seats), id="bar")


def _deed(turn: Turn | None) -> Node:
    spare, lead, gist = narration.deed(turn) if turn else ("", "", "")
    return el("span.deed", el("span.spare", spare), el("span.lead", lead), gist)


def status(play: Play, *, has_headline: bool) -> Node:
    match, phase = play.match, play.phase
    facts = [narration.round_title(match)]
    if play.viewer is not None:
        facts.append(f"Your total: {match.game.totals()[play.viewer]}")
    if match.is_practice or match.helped:
        facts.append("practice" if match.is_practice else "helped")
    return el(
        "div.status",
        el("p.headline", play.status()) if has_headline else None,
        el("p.facts", " · ".join(facts)),
        id="status",
        tabindex=-1,
        data_yours=phase in ON_TURN,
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
