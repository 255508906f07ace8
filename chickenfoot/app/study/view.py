"""The review screen."""

from chickenfoot.app.board.display import Display
from chickenfoot.app.board.marks import Marks
from chickenfoot.app.board.view import board
from chickenfoot.app.kit import charts, html, tiles
from chickenfoot.app.kit.html import Node, button, data_row, data_table, el, select, spoken
from chickenfoot.app.play.views.sheets import score_sheet
from chickenfoot.app.study.reviewing import Reviewing
from chickenfoot.app.study.words import (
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


def screen(seen: Reviewing, display: Display) -> Node:
    table, sight = seen.match.table, seen.match.sight(None)
    people = {str(seat): table.words.names[seat] for seat in table.people}
    told = summarize(seen.reviews, lowest_wins=table.rules.lowest_wins)
    summary = el("p.summary", " ".join(told)) if seen.job.is_done else None
    progress = el(
        "label.field",
        el("span", f"The coach is going over your choices: {seen.percent}%"),
        el("progress", max=100, value=seen.percent),
    )
    opening = el(
        "section.card",
        select("Player", "review-change", "seat", people, seen.seat) if table.is_company else None,
        summary or progress,
        _mistakes(seen, display.has_labels) if seen.job.is_done else None,
        id="findings",
    )
    totals = el(
        "section.card",
        el("h2", "Totals by round"),
        charts.totals_by_round([*map(table.words.by_side, sight.sheet)], table.words.side_names),
        score_sheet(sight),
    )
    rest = el("div.pair", totals, _luck(seen))
    return html.screen("review", "Review", "leave-review", opening, _stepper(seen, display), rest)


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
    position, words = seen.position_at(index, choice.step), seen.match.table.words
    played = "You played" if choice.played.tile else "You chose:"
    where, at = f"Round {index + 1}, move {choice.step + 1}", f"{index}/{choice.step}"
    return el(
        "li",
        el("h3", f"{where}: {cost_words(mistake)}"),
        [
            el(
                "p",
                move.tile and tiles.lying(*move.tile, aria_hidden="true"),
                f"{verb} {move_words(words, position, move, has_labels=has_labels)}",
            )
            for verb, move in ((played, choice.played), ("Better:", choice.best))
        ],
        el("p.quiet", repeat_words(mistake)) if len(mistake.choices) > 1 else None,
        el(
            "div.actions",
            button([el("span", "Show"), spoken(f" {where}")], "step", at),
            button([el("span", "Try again"), spoken(f" from {where}")], "try-again", at),
        ),
    )


def _stepper(seen: Reviewing, display: Display) -> Node:
    history = seen.played.history
    move = history[seen.step].move if seen.step < len(history) else None
    choice = (seen.choices or {}).get(seen.step)
    better = choice.best if choice and choice.is_mistake else None
    marks = Marks(
        fresh=frozenset(s.move.tile for s in history[: seen.step][-1:] if s.move.tile),
        targets=(move.line,) if move and move.line else (),
        hinted=better.line if better else None,
        is_live=False,
        seat=seen.seat,
    )
    flags = {better and better.tile: "better", move and move.tile: "played"}
    hand = [
        el("span.held", tiles.named(tile), el("span.flag", flags[tile]) if tile in flags else None)
        for tile in reversed(seen.position.hand)
    ]
    room = display.room
    width, height = min(room.width, 84 * room.rem) - 14, max(240, room.height - 19 * room.rem)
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
        el("p.told", describe_step(seen, has_labels=display.has_labels)),
        el(
            "div.stage",
            board(seen.position, seen.match.table, marks, display, (width, height)),
            style=f"height:{height:.0f}px",
        ),
        el("div.pile", hand, role="group", aria_label="Your hand before this move"),
        button("Try this position", "try-again", f"{seen.index}/{seen.step}") if choice else None,
        id="moves",
    )


def _luck(seen: Reviewing) -> Node:
    def cells(reviews: list[RoundReview]) -> tuple[str, int]:
        luck = total_luck(reviews)
        return f"{luck:+}" if luck else "0", points_lost(reviews)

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
