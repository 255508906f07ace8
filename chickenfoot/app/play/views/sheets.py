"""The handover between two people, and the score sheet."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, data_row, data_table, el
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play import presenter
from chickenfoot.app.play.scene import Scene


def handover(scene: Scene) -> Node:
    news = [el("li", told) for told in presenter.tell(scene, scene.news)]
    body = el(
        "div.card",
        el(
            "header",
            tiles.bird(scene.sight.table.birds()[scene.seen.turn]),
            el("h2", f"{scene.words.names[scene.seen.turn]}’s turn", id="sheet-title"),
        ),
        button("Show my tiles", "reveal", kind="primary.large", id="reveal"),
        [el("h3", "Since your last turn"), el("ol.news", news)]
        if news
        else el(
            "p", "It is still your turn." if scene.sight.deeds else "You move first in this round."
        ),
    )
    return el("section.sheet.handover", body, id="handover-sheet", aria_labelledby="sheet-title")


def score_sheet(sight: Sight) -> Node:
    words = sight.table.words
    sheet = {words.round_name(index): scores for index, scores in enumerate(sight.sheet)}
    if any(sight.seen.scored) and not sight.seen.outcome:
        sheet[f"{words.round_name(sight.round_index)}, so far"] = sight.seen.scored
    rows = [data_row(name, words.by_side(scores)) for name, scores in sheet.items()]
    totals = data_row("Total", words.by_side(sight.totals))
    return data_table("Score sheet", ["Round", *words.side_names], rows, totals)
