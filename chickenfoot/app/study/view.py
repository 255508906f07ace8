"""The review screen."""

from chickenfoot.app.board.display import Display
from chickenfoot.app.board.marks import Marks
from chickenfoot.app.board.view import board
from chickenfoot.app.kit import charts, html, tiles
from chickenfoot.app.kit.html import Node, button, data_row, data_table, el, select, spoken
from chickenfoot.app.play.views.sheets import score_sheet
from chickenfoot.app.study import comparison
from chickenfoot.app.study.reviewing import Reviewing
from chickenfoot.app.study.words import (
    ABOUT_COSTS,
    ABOUT_LOSSES,
    ABOUT_LUCK,
    cost_words,
    describe_step,
    repeat_words,
)
from chickenfoot.coach.mistakes import Mistake, costliest, points_lost
from chickenfoot.coach.review import RoundReview
from chickenfoot.coach.summary import summarize, total_luck
from chickenfoot.phrases import counted

_FIRST_SHOWN = 3
_KEY = el(
    "p.signs",
    [el(f"span.{kind}", el("i.verdict"), kind.title()) for kind in ("played", "better")],
    aria_hidden="true",
)
_STEPS = (
    ("«", "own-back", "Your previous play"),
    ("‹", "back", "Previous move"),
    ("›", "on", "Next move"),
    ("»", "own-on", "Your next play"),
)


def screen(seen: Reviewing, display: Display) -> Node:
    table, sight = seen.match.table, seen.match.sight(None)
    people = {str(seat): table.words.names[seat] for seat in table.people}
    opening = el(
        "section.card",
        select("Player", "review-change", "seat", people, seen.seat) if table.is_company else None,
        _findings(seen, display) if seen.is_ready else _findings_so_far(seen, display),
        id="findings",
    )
    totals = el(
        "section.card",
        el("h2", "Totals by round"),
        charts.totals_by_round([*map(table.sides.pick, sight.sheet)], table.words.side_names),
        score_sheet(sight),
    )
    rest = el("div.pair", totals, _luck(seen))
    return html.screen("review", "Review", "leave-review", opening, _stepper(seen, display), rest)


def _findings(seen: Reviewing, display: Display) -> list[Node]:
    reviews, table = [*seen.reviews.values()], seen.match.table
    summary = el("p.summary", " ".join(summarize(reviews, lowest_wins=table.rules.lowest_wins)))
    cards = [
        _mistake(seen, seen.rounds[place], mistake, display)
        for place, mistake in costliest(reviews, most=seen.graded)
    ]
    rest = el(
        "details.others",
        el("summary.button", f"{counted(len(cards) - _FIRST_SHOWN, 'more mistake')}"),
        el("ol.mistakes", cards[_FIRST_SHOWN:]),
    )
    coach = button("Your habits and puzzles", "coach", table.rules.game)
    return [
        summary,
        *_cards("The choices that cost most", cards),
        *[rest] * (len(cards) > _FIRST_SHOWN),
        *[el("p.quiet", ABOUT_COSTS)] * bool(cards),
        *[el("div.actions", coach)] * (not table.is_company),
    ]


def _findings_so_far(seen: Reviewing, display: Display) -> list[Node]:
    """In the order found, so that none moves while it is being read."""
    progress = el(
        "label.field",
        el("span", f"The coach is going over your choices: {seen.percent}%"),
        el("progress", max=100, value=seen.percent),
    )
    first = seen.found[:_FIRST_SHOWN]
    cards = [_mistake(seen, index, Mistake((choice,)), display) for index, choice in first]
    sound = el("p", f"No clear mistake so far, in {counted(seen.graded, 'choice')}.", id="so-far")
    return [progress, *(_cards("Found so far", cards) or [sound] * bool(seen.graded))]


def _cards(title: str, cards: list[Node]) -> list[Node]:
    return [el("h2", title), el("ol.mistakes", cards[:_FIRST_SHOWN])] if cards else []


def _mistake(seen: Reviewing, index: int, mistake: Mistake, display: Display) -> Node:
    choice = mistake.worst
    position, words = seen.position_at(index, choice.step), seen.match.table.words
    verbs = ("You played" if choice.played.tile else "You chose", "Better:")
    where, at = f"Round {index + 1}, move {choice.step + 1}", f"{index}/{choice.step}"
    return el(
        "li",
        el("h3", f"{where}: {cost_words(mistake)}"),
        comparison.both(
            words, position, (choice.played, choice.best), verbs, choice.reason, display
        ),
        el("p.quiet", repeat_words(mistake)) if len(mistake.choices) > 1 else None,
        el(
            "div.actions",
            button([el("span", "Show"), spoken(f" {where}")], "step", at),
            button([el("span", "Try again"), spoken(f" from {where}")], "try-again", at),
        ),
    )


def _stepper(seen: Reviewing, display: Display) -> Node:
    history, table = seen.played.history, seen.match.table
    move = history[seen.step].move if seen.step < len(history) else None
    choice = seen.choices.get(seen.step)
    better = choice.best if choice and choice.is_mistake else None
    if move and better and display.is_table:  # Where no line is named, any like it will do.
        better = next(
            (one for one in seen.position.same_as(better) if one.line != move.line), better
        )
    marks = Marks(
        fresh=frozenset(s.move.tile for s in history[: seen.step][-1:] if s.move.tile),
        targets=(move.line,) if move and move.line else (),
        hinted=better.line if better else None,
        is_live=False,
        seat=seen.seat,
        shown=(("played", move), ("better", better)) if move and better else (),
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
        el("h2", "Move by move", id="moves-title", tabindex=-1),
        controls,
        el("p.told", describe_step(seen, has_labels=display.has_labels)),
        el(
            "div.stage",
            board(seen.position, table.words, table.birds(), marks, display, (width, height)),
            style=f"height:{height:.0f}px",
        ),
        _KEY if better else None,
        el("div.pile", hand, role="group", aria_label="Your hand before this move"),
        button("Try this position", "try-again", f"{seen.index}/{seen.step}") if choice else None,
        id="moves",
    )


def _luck(seen: Reviewing) -> Node:
    def cells(reviews: list[RoundReview]) -> tuple[str, int]:
        luck = total_luck(reviews)
        return f"{luck:+}" if luck else "0", points_lost(reviews)

    rows = [data_row(str(index + 1), cells([review])) for index, review in seen.reviews.items()]
    foot = data_row("All", cells([*seen.reviews.values()])) if len(rows) > 1 else None
    return el(
        "section.card",
        el("h2", "Luck and play"),
        el("p.quiet", ABOUT_LUCK),
        el("p.quiet", ABOUT_LOSSES),
        data_table("Estimated points", ["Round", "Luck", "Lost to mistakes"], rows, foot),
    )
