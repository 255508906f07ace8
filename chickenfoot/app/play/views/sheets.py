"""What covers the board: a result, or the handover between two people."""

from typing import NamedTuple

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, data_row, data_table, el
from chickenfoot.app.model.sight import Showdown, Sight
from chickenfoot.app.play import presenter
from chickenfoot.app.play.scene import Scene
from chickenfoot.phrases import counted


class Footnotes(NamedTuple):
    """What a result sheet says about things outside the game."""

    streak: int
    erasure: str
    persist: str


def result(scene: Scene, footnotes: Footnotes) -> Node | None:
    sight, words, ending = scene.sight, scene.words, scene.seen.outcome
    if not ending or not sight.showdown:
        return None
    reason = words.round_reason(scene.seen, ending)
    why = [el("p", reason)]
    if outcome := sight.outcome:
        why = [
            el("p", f"{words.game_reason(outcome, sight.sheet)} {words.standings(outcome)}"),
            el("p.quiet", f"Last round: {words.round_headline(ending)}. {reason}"),
        ]
        if sight.daily:
            why.append(el("p.quiet", f"Daily streak: {counted(footnotes.streak, 'day')}."))
        if sight.helped:
            why.append(el("p.quiet", "This game was helped, so it sets no best total."))
    more = [button("Whole deal", "deal")]
    if sight.is_practice:
        now, then = counted(sight.sheet[-1][scene.seen.seat], "point"), sight.practised_score
        compared = f"You scored {now} this time, and {then} in the game. Practice is not counted."
        why.append(el("p.quiet", compared))
    else:
        replay = "replay-game" if outcome else "replay-round"
        more = [button("Review", "review"), *more, button("Replay deal", replay)]
        more += [button("Share", "share")] * bool(outcome)
    advice = [el("p", footnotes.erasure), button("Take a backup", "export")]
    body = el(
        "div.card",
        el("h2", presenter.status(scene), id="sheet-title", tabindex=-1),
        why,
        el("div.actions", more),
        el("div.advice", advice, id="erasure") if footnotes.erasure else None,
        el("div.results", _hands_left(sight, sight.showdown), score_sheet(sight)),
        el("p.quiet.small", footnotes.persist) if footnotes.persist else None,
    )
    return el("section.sheet.result", body, id="result-sheet", aria_labelledby="sheet-title")


def handover(scene: Scene) -> Node:
    news = [el("li", presenter.tell(scene, deed)) for deed in scene.news]
    body = el(
        "div.card",
        el("h2", f"{scene.words.names[scene.seen.turn]}’s turn", id="sheet-title"),
        button("Show my tiles", "reveal", kind="primary.large", id="reveal"),
        [el("h3", "Since your last turn"), el("ol.news", news)]
        if news
        else el(
            "p", "It is still your turn." if scene.sight.deeds else "You move first in this round."
        ),
    )
    return el("section.sheet", body, id="handover-sheet", aria_labelledby="sheet-title")


def score_sheet(sight: Sight) -> Node:
    words = sight.table.words
    rows = [data_row(words.round_name(index), scores) for index, scores in enumerate(sight.sheet)]
    if any(sight.seen.scored) and not sight.seen.outcome:
        rows.append(data_row(f"{words.round_name(sight.round_index)}, so far", sight.seen.scored))
    return data_table("Score sheet", ["Round", *words.names], rows, data_row("Total", sight.totals))


def _hands_left(sight: Sight, showdown: Showdown) -> Node:
    seats = zip(sight.table.words.names, showdown.hands, sight.sheet[-1], sight.totals, strict=True)
    rows = []
    for name, hand, points, total in seats:
        so_far = el("small", f" · total {total}") if sight.round_index else None
        scored = counted(points, "point") if sight.table.rules.lowest_wins else f"won {points}"
        heading = el("p", el("b", name), el("span", scored, so_far))
        left = tiles.pile(reversed(hand)) if hand else el("p.quiet", "No tiles left")
        rows.append(el("li", heading, left))
    return el("ul.left", rows, aria_label="Tiles left")
