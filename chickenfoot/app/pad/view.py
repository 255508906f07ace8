"""The sheet on the screen, and on paper."""

from chickenfoot.app.forms.people import adding, move_up, sign
from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.dates import in_figures
from chickenfoot.app.kit.html import (
    Node,
    button,
    data_note,
    data_row,
    data_table,
    el,
    name_box,
    print_button,
    spoken,
)
from chickenfoot.app.kit.names import worded_name
from chickenfoot.app.kit.podium import heading, podium
from chickenfoot.app.model.flocks import BIRDS
from chickenfoot.app.model.pad import PLAYERS, Pad
from chickenfoot.app.model.sums import AWAY, BLANK, points
from chickenfoot.app.model.table import Seat
from chickenfoot.app.pad import telling
from chickenfoot.games.words import WIPED
from chickenfoot.language import Phrase, tr, tr_in, worded_cache

_SPOKEN = {AWAY: Phrase("none", context="cell"), BLANK: Phrase("empty", context="cell")}


@worded_cache(1)
def sheet(pad: Pad, can_share: bool) -> Node:
    top = el("div.stack", _result(pad) if pad.is_over else _round(pad), _standings(pad))
    about = el("p.quiet.small", f"{telling.describe(pad)} · ", el("time", in_figures(pad.day)))
    hint = el("p.quiet.small.on-screen", tr("Tap any number to correct it."))
    card = el("section.card", _table(pad), None if pad.is_untouched else hint, about, id="sheet")
    return el(
        "div.pair",
        top,
        el("div.stack", card, _actions(pad, can_share)),
        data_wide=len(pad.sides) > 6,
    )


def players(pad: Pad, absent: list[Seat]) -> list[Node]:
    may_change = not pad.is_over and not pad.sides.has_partners
    rows = []
    for number, player in enumerate(pad.players):
        name = worded_name(player.name, [one.name for one in pad.players])
        box = name_box("rename", number, name, aria_label=tr("Name {number}", number=number + 1))
        way, action = (
            (tr("Rejoin"), "rejoin")
            if number in pad.gone
            else (tr_in("a score sheet", "Leave"), "leave")
        )
        change = button([el("span", way), spoken(f": {name}")], action, number)
        bird = el("span.portrait", tiles.bird(BIRDS[player.bird]))
        order = move_up(number, name)
        if number in pad.gone and not pad.has_scored(number):
            order = button(sign("×", tr("Remove {name}", name=name)), "remove-person", number)
        has_buttons = may_change or number in pad.gone
        rows.append(el("li", bird, el("div.field", box), [order, change] * has_buttons))
    if not may_change:
        return [el("ol.people", rows)]
    about = tr(
        "Whoever joins late starts level with last place, which you can correct on the sheet. "
        "Move them up to where they sit. "
        "Whoever leaves keeps their scores, but has no place."
    )
    more = [adding(absent, submit="join")] * (len(rows) < PLAYERS[-1])
    return [el("ol.people", rows), *more, el("p.quiet.small", about)]


def _round(pad: Pad) -> Node:
    center, rules = pad.rules.center(pad.round - 1), pad.rules
    double = None if center is None else tiles.lying(center, center)
    title = el("h2", pad.round_title, id="round-title", tabindex=-1)
    if not rules.all_hands_score:
        how = (
            tr("Tap whoever scores below.")
            if rules.scores_in_play
            else tr("Tap the round’s winner below.")
        )
        way = tr("Next round") if rules.scores_in_play else tr("Nobody scored")
        onward = [
            el("p.quiet.on-screen", f"{pad.words.the_race} {how}"),
            button(way, "close-round", id="onward"),
        ]
    else:
        waiting = pad.words.side_names[pad.rows[-1].index(BLANK)]
        label = (
            tr("Enter {name}’s points", name=waiting) if pad.is_midway else tr("Enter the scores")
        )
        onward = [button(label, "next-cell", kind="primary.large", id="onward")]
    told = el("div", title, el("p", telling.opening(pad), id="opening"))
    return el("section.card", el("div.opening", double, told), onward, id="round")


def _result(pad: Pad) -> Node:
    ranking = pad.ranking()
    birds = [BIRDS[player.bird] for player in ranking.players]
    head = el(
        "header",
        podium(ranking.outcome, birds),
        heading(*ranking.words.verdict(ranking.outcome)),
        el("p", telling.reason(pad)),
        data_won=True,
    )
    return el("section.outcome", head, id="pad-result", aria_labelledby="sheet-title")


def _standings(pad: Pad) -> Node:
    """While a round's hands are being entered, the order is that of the rounds before."""
    places = pad._replace(is_ended=True).ranking().places
    totals, names, is_over, rows = pad.totals, pad.words.side_names, pad.is_over, []
    total = tr("Total")
    is_moving = pad.is_untouched or (pad.is_midway and not is_over)
    for column in (*sorted(places, key=places.__getitem__), *pad.gone):
        place = None if is_moving else places.get(column)
        mood, now = "glad" * (place == 1 and is_over), points(pad.rows[-1][column])
        news = "" if now is None or is_over else f"+{now}"
        if column in pad.gone:
            news = tr_in("went away", "left")
        parts = [
            el(
                "b.rank",
                spoken(tr_in("in a ranking", "Place") + " ") if place else None,
                str(place or ""),
            ),
            el(
                "span.flock",
                [tiles.bird(BIRDS[pad.players[n].bird], mood) for n in pad.sides[column]],
            ),
            el("b.name", f" {names[column]}"),
            el("span.quiet", f" {news}" * bool(news)),
            el("b.total", spoken(f" {total} "), str(totals[column])),
        ]
        is_live = not is_over and column not in pad.gone
        action, opens = ("won", None) if pad.rules.counts_wins else ("score", "dialog")
        live = button(parts, action, f"{pad.round}:{column}", aria_haspopup=opens)
        rows.append(el("li", live if is_live else el("div", parts)))
    return el("ul.card.standings", rows, id="standings", aria_label=tr("Standings"))


def _table(pad: Pad) -> Node:
    names, wipes, rows = pad.words.side_names, pad.wipes, []
    struck = telling.struck(pad)
    for row in telling.rows_shown(pad):
        cells = [
            el("td", _cell(pad, row, column, name, struck.get((row, column), 0)))
            for column, name in enumerate(names)
        ]
        rows.append(el("tr", el("th", telling.row_name(pad, row), scope="row"), cells))
        rows += [data_note(WIPED(), 1 + len(names))] * (row in wipes)
    return data_table(
        tr("Score sheet"), [tr("Round"), *names], rows, data_row(tr("Total"), pad.totals)
    )


def _cell(pad: Pad, row: int, column: int, name: str, struck: int) -> Node:
    cell = pad.cell(row, column)
    shown = {AWAY: "−", BLANK: ""}.get(cell, str((points(cell) or 0) - struck))
    said = _SPOKEN[cell]() if cell in _SPOKEN else shown
    if struck:
        said = tr("{points}, and {late} after the game was won", points=said, late=struck)
    label = f"{name}, {telling.row_title(row)}: {said}"
    parts = [el("span", shown), el("s", str(struck))] if struck else shown
    return button(parts, "cell", f"{row}:{column}", id=f"cell-{row}-{column}", aria_label=label)


def _actions(pad: Pad, can_share: bool) -> Node:
    spare = pad.spare_round
    may_end = not pad.is_over and (
        pad.round > 1 or not (pad.rules.all_hands_score or pad.is_untouched)
    )
    return el(
        "div.actions",
        button(tr("Players"), "pad-players", aria_haspopup="dialog"),
        button(tr("Share"), "share", data_share=can_share and telling.as_text(pad)),
        print_button(),
        button(tr("Remove round {number}", number=spare), "remove-round", spare) if spare else None,
        button(tr("End the game"), "end-game", aria_haspopup="dialog") if may_end else None,
        button(tr("Carry on"), "carry-on") if pad.is_ended else None,
        button(tr("New sheet"), "new-sheet", kind="primary" * pad.is_over, id="new-sheet"),
    )
