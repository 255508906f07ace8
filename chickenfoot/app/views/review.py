"""The review screen."""

from chickenfoot.app.reviewing import Reviewing
from chickenfoot.app.state import State
from chickenfoot.app.views import charts, game, html, sheets, tiles
from chickenfoot.app.views.board import Marks
from chickenfoot.app.views.html import Node, button, data_row, data_table, el, select, spoken
from chickenfoot.app.wording.phrases import names
from chickenfoot.app.wording.reviews import (
    ABOUT_COSTS,
    ABOUT_LOSSES,
    ABOUT_LUCK,
    cost_words,
    describe_step,
    move_words,
    repeat_words,
)
from chickenfoot.coach.mistakes import Mistake, costliest, points_lost
from chickenfoot.coach.review import RoundReview
from chickenfoot.coach.summary import summarize, total_luck

_STEPS = (
    ("«", "own-back", "Your previous play"),
    ("‹", "back", "Previous move"),
    ("›", "on", "Next move"),
    ("»", "own-on", "Your next play"),
)


def screen(state: State, seen: Reviewing) -> Node:
    table = seen.match.table
    people = {str(seat): names(table)[seat] for seat in table.people}
    summary = el("p.summary", " ".join(summarize(seen.reviews))) if seen.job.is_done else None
    progress = el(
        "label.field",
        el("span", f"The coach is going over your choices: {seen.percent}%"),
        el("progress", max=100, value=seen.percent),
    )
    opening = el(
        "section.card",
        select("Player", "review-change", "seat", people, seen.seat) if table.is_company else None,
        summary or progress,
        _mistakes(seen, state.settings.has_labels) if seen.job.is_done else None,
        id="findings",
    )
    totals = el(
        "section.card",
        el("h2", "Totals by round"),
        charts.totals_by_round(seen.match),
        sheets.score_sheet(seen.match),
    )
    rest = el("div.pair", totals, _luck(seen))
    return html.screen("review", "Review", "leave-review", opening, _stepper(state, seen), rest)


def _mistakes(seen: Reviewing, has_labels: bool) -> list[Node]:
    cards = [
        _mistake(seen, seen.rounds[place], mistake, has_labels)
        for place, mistake in costliest(seen.reviews)
    ]
    if not cards:
        return []
    return [
        el("p.quiet", ABOUT_COSTS),
        el("h2", "The choices that cost most"),
        el("ol.mistakes", cards),
    ]


def _mistake(seen: Reviewing, index: int, mistake: Mistake, has_labels: bool) -> Node:
    choice = mistake.worst
    position = seen.match.game.rounds[index].rewound(choice.step)
    where, at = f"Round {index + 1}, move {choice.step + 1}", f"{index}/{choice.step}"
    return el(
        "li",
        el("h3", f"{where}: {cost_words(mistake)}"),
        [
            el(
                "p",
                tiles.lying(*move.tile, aria_hidden="true"),
                f"{verb} {move_words(position, move, has_labels=has_labels)}",
            )
            for verb, move in (("You played", choice.played), ("Better:", choice.best))
            if move.tile
        ],
        el("p.quiet", repeat_words(mistake)) if len(mistake.choices) > 1 else None,
        el(
            "div.actions",
            button([el("span", "Show"), spoken(f" {where}")], "step", at),
            button([el("span", "Try again"), spoken(f" from {where}")], "try-again", at),
        ),
    )


def _stepper(state: State, seen: Reviewing) -> Node:
    history = seen.played.history
    move = history[seen.step].move if seen.step < len(history) else None
    choice = (seen.choices or {}).get(seen.step)
    better = choice.best if choice and choice.is_mistake else None
    marks = Marks(
        fresh=frozenset(s.move.tile for s in history[: seen.step][-1:] if s.move.tile),
        targets=(move.line,) if move and move.line else (),
        hinted=better.line if better else None,
        is_live=False,
    )
    flags = {better and better.tile: "better", move and move.tile: "played"}
    hand = [
        el("span.held", tiles.named(tile), el("span.flag", flags[tile]) if tile in flags else None)
        for tile in reversed(seen.position.hands[seen.seat])
    ]
    rounds = {str(index): f"Round {index + 1}" for index in seen.rounds}
    controls = el(
        "div.stepping",
        select(spoken("Round"), "review-change", "round", rounds, seen.index),
        [
            button([el("span", sign, aria_hidden="true"), spoken(name)], "step", way, title=name)
            for sign, way, name in _STEPS
        ],
    )
    return el(
        "section.card.stepper",
        el("h2", "Move by move"),
        controls,
        el("p.told", describe_step(seen, has_labels=state.settings.has_labels)),
        el("div.stage", el("div.felt", game.board(state, seen.position, marks))),
        el("div.pile", hand, role="group", aria_label="Your hand before this move"),
        button("Try this position", "try-again", f"{seen.index}/{seen.step}") if choice else None,
        id="moves",
    )


def _luck(seen: Reviewing) -> Node:
    def cells(reviews: list[RoundReview]) -> tuple[str, int]:
        return f"{total_luck(reviews):+}", points_lost(reviews)

    rows = [
        data_row(str(index + 1), cells([review]))
        for index, review in zip(seen.rounds, seen.reviews, strict=False)
    ]
    foot = data_row("All", cells(seen.reviews)) if len(rows) > 1 else None
    return el(
        "section.card",
        el("h2", "Luck and play"),
        el("p.quiet", ABOUT_LUCK),
        el("p.quiet", ABOUT_LOSSES),
        data_table("Estimated points", ["Round", "Luck", "Lost to mistakes"], rows, foot),
    )
