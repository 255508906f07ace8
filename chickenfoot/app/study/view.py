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
    ABOUT_CHANCES,
    ABOUT_COSTS,
    ABOUT_LOSSES,
    ABOUT_LUCK,
    cost_words,
    describe_step,
    reason_for,
    repeat_words,
)
from chickenfoot.coach.mistakes import Mistake, costliest, points_lost
from chickenfoot.coach.review import RoundReview
from chickenfoot.coach.summary import summarize, total_luck
from chickenfoot.games import habits
from chickenfoot.language import Phrase, tr, tr_in, tr_n
from chickenfoot.phrases import percent

# For translators: two moves, in the key under the board, and as small flags on tiles.
_KEY = {"played": Phrase("Played", context="move"), "better": Phrase("Better", context="move")}
_FLAGS = {"played": Phrase("played", context="move"), "better": Phrase("better", context="move")}
_STEPS = (
    ("«", "own-back", Phrase("Your previous play")),
    ("‹", "back", Phrase("Previous move")),
    ("›", "on", Phrase("Next move")),
    ("»", "own-on", Phrase("Your next play")),
)


def screen(seen: Reviewing, display: Display) -> Node:
    table, sight = seen.match.table, seen.match.sight(None)
    people = {str(seat): table.words.names[seat] for seat in table.people}
    opening = el(
        "section.card",
        select(tr("Player"), "review-change", "seat", people, seen.seat)
        if table.is_company
        else None,
        _findings(seen, display) if seen.is_ready else _findings_so_far(seen, display),
        id="findings",
    )
    totals = el(
        "section.card",
        el("h2", tr("Totals by round")),
        charts.totals_by_round([*map(table.sides.pick, sight.sheet)], table.words.side_names),
        score_sheet(sight),
    )
    rest = el("div.pair", totals, _luck(seen))
    return html.screen(
        "review", tr("Review"), "leave-review", opening, _stepper(seen, display), rest
    )


def _findings(seen: Reviewing, display: Display) -> list[Node]:
    """One lesson, with the rest folded away."""
    reviews, rules = [*seen.reviews.values()], seen.match.table.rules
    summary = el("p.summary", " ".join(summarize(reviews, rules)))
    coach = [button(tr("Your habits and puzzles"), "coach", rules.game)]
    coach *= not seen.match.table.is_company
    if not (found := costliest(reviews, most=seen.graded)):
        return [el("h2", tr("Nothing to put right")), summary, el("div.actions", coach)]
    # One that has a reason teaches more than one that only the search can see.
    main = next((one for one in found if one[1].worst.habit), found[0])
    lesson, *others = (
        _mistake(seen, seen.rounds[place], mistake, display)
        for place, mistake in sorted(found, key=lambda one: one is not main)
    )
    habit = main[1].worst.habit
    rest = [
        summary,
        *[el("ol.mistakes", others)] * bool(others),
        el("p.quiet", ABOUT_CHANCES() if rules.counts_wins else ABOUT_COSTS()),
    ]
    more = tr_n("{count} more mistake", "{count} more mistakes", len(others))
    label = more if others else tr("About this review")
    return [
        el("h2", tr("Your main lesson")),
        el("ol.mistakes", lesson),
        *([el("p.summary", habits(rules.game)[habit].advice(), id="lesson")] if habit else ()),
        el("details.others", el("summary.button", label), el("div.stack", rest, coach)),
    ]


def _findings_so_far(seen: Reviewing, display: Display) -> list[Node]:
    """The first that was found, so that it does not move while it is being read."""
    progress = el(
        "label.field",
        el(
            "span", tr("The coach is going over your choices: {share}", share=percent(seen.percent))
        ),
        el("progress", max=100, value=seen.percent),
    )
    for index, choice in seen.found[:1]:
        first = _mistake(seen, index, Mistake((choice,)), display)
        return [progress, el("h2", tr("Found so far")), el("ol.mistakes", first)]
    told = tr_n(
        "No clear mistake so far, in {count} choice.",
        "No clear mistake so far, in {count} choices.",
        seen.graded,
    )
    sound = el("p", told, id="so-far")
    return [progress, *[sound] * bool(seen.graded)]


def _mistake(seen: Reviewing, index: int, mistake: Mistake, display: Display) -> Node:
    choice = mistake.worst
    position, words = seen.position_at(index, choice.step), seen.match.table.words
    captions, reason = (comparison.PLAYED, comparison.BETTER), reason_for(seen, index, choice)
    where = tr("Round {round}, move {move}", round=index + 1, move=choice.step + 1)
    # For translators: a screen reader says this after "Try again".
    since = tr("from Round {round}, move {move}", round=index + 1, move=choice.step + 1)
    at = f"{index}/{choice.step}"
    return el(
        "li",
        el("h3", f"{where}: {cost_words(mistake)}"),
        comparison.both(words, position, (choice.played, choice.best), captions, reason, display),
        el("p.quiet", repeat_words(mistake)) if len(mistake.choices) > 1 else None,
        el(
            "div.actions",
            button([el("span", tr_in("a position", "Show")), spoken(f" {where}")], "step", at),
            button([el("span", tr("Try again")), spoken(f" {since}")], "try-again", at),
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
    flags = {better and better.tile: _FLAGS["better"](), move and move.tile: _FLAGS["played"]()}
    hand = [
        el("span.held", tiles.named(tile), el("span.flag", flags[tile]) if tile in flags else None)
        for tile in reversed(seen.position.hand)
    ]
    room = display.room
    width, height = min(room.width, 84 * room.rem) - 14, max(240, room.height - 19 * room.rem)
    rounds = {str(index): tr("Round {number}", number=index + 1) for index in seen.rounds}
    controls = el(
        "div.stepping",
        select(spoken(tr("Round")), "review-change", "round", rounds, seen.index),
        [
            button(
                [el("span", sign, aria_hidden="true"), spoken(name())], "step", way, title=name()
            )
            for sign, way, name in _STEPS
        ],
    )
    return el(
        "section.card.stepper",
        el("h2", tr("Move by move"), id="moves-title", tabindex=-1),
        controls,
        el("p.told", describe_step(seen, has_labels=display.has_labels)),
        el(
            "div.stage",
            board(seen.position, table.words, table.birds(), marks, display, (width, height)),
            style=f"height:{height:.0f}px",
        ),
        _key() if better else None,
        el("div.pile", hand, role="group", aria_label=tr("Your hand before this move")),
        button(tr("Try this position"), "try-again", f"{seen.index}/{seen.step}")
        if choice
        else None,
        id="moves",
    )


def _key() -> Node:
    signs = [el(f"span.{kind}", el("i.verdict"), name()) for kind, name in _KEY.items()]
    return el("p.signs", signs, aria_hidden="true")


def _luck(seen: Reviewing) -> Node:
    def cells(reviews: list[RoundReview]) -> tuple[str, int]:
        luck = total_luck(reviews)
        return f"{luck:+}" if luck else "0", points_lost(reviews)

    rows = [data_row(str(index + 1), cells([review])) for index, review in seen.reviews.items()]
    foot = (
        data_row(tr_in("rounds", "All"), cells([*seen.reviews.values()])) if len(rows) > 1 else None
    )
    return el(
        "section.card",
        el("h2", tr("Luck and play")),
        el("p.quiet", ABOUT_LUCK()),
        el("p.quiet", ABOUT_LOSSES()),
        data_table(
            tr("Estimated points"), [tr("Round"), tr("Luck"), tr("Lost to mistakes")], rows, foot
        ),
    )
