"""The stats screen. It shows one table's figures at a time, so that none are mixed."""

from chickenfoot.app.state import State
from chickenfoot.app.stats import PastGame, Record
from chickenfoot.app.table import Table
from chickenfoot.app.views import charts, html
from chickenfoot.app.views.html import Node, button, data_row, data_table, el, select, spoken
from chickenfoot.app.wording.phrases import counted, describe_table
from chickenfoot.coach.words import rounded


def screen(state: State) -> Node:
    stats = state.profile.stats
    record = [el("p", "No finished games yet. Your results will appear here.")]
    if records := stats.records():
        tables = {key: describe_table(Table.from_key(key)) for key in records}
        key = state.stats_table if state.stats_table in tables else next(iter(tables))
        show = _company if Table.from_key(key).is_company else _solo
        record = [select("Table", "stats-table", "table", tables, key), *show(records[key])]
    daily = {
        "Streak": counted(stats.daily.on(state.profile.today).days, "day"),
        "Longest streak": counted(stats.daily.best, "day"),
    }
    past = el("ul.past", [_past(game) for game in reversed(stats.past)])
    clear = button("Clear the record", "clear-stats") if stats.tables else None
    return html.screen(
        "stats",
        "Stats",
        "home",
        el(
            "div.pair",
            el(
                "div.stack",
                el("section.card", el("h2", "Your record"), record),
                el("section.card", el("h2", "Daily deal"), _figures(daily)),
            ),
            el("section.card", el("h2", "Recent games"), past) if stats.past else None,
        ),
        el("div.actions", button("Backup", "backup", aria_haspopup="dialog"), clear),
    )


def _solo(record: Record) -> list[Node]:
    figures = {
        "Games": str(record.games),
        "Wins": str(record.wins),
        "Win rate": f"{rounded(100 * record.wins / record.games)}%",
        "Best total": "none" if record.best is None else str(record.best),
        "Average total": str(rounded(record.points / record.games)),
        "Helped games": str(record.helped),
        "Winning streak": str(record.streak),
        "Longest streak": str(record.best_streak),
    }
    return [_figures(figures), *([charts.recent_games(record.recent)] if record.recent else [])]


def _company(record: Record) -> list[Node]:
    ranked = sorted(record.names, key=lambda pair: -pair[1])
    rows = [data_row(name, [wins]) for name, wins in ranked]
    return [
        _figures({"Games": str(record.games)}),
        data_table("Wins by name", ["Name", "Wins"], rows),
    ]


def _figures(figures: dict[str, str]) -> Node:
    return el(
        "dl.figures", [el("div", el("dt", name), el("dd", figures[name])) for name in figures]
    )


def _past(game: PastGame) -> Node:
    about = f"{game.day} · {describe_table(Table.from_key(game.table))}"
    label = [el("span", "Review"), spoken(f" the game of {game.day}: {game.result}")]
    return el(
        "li",
        el("p", el("b", game.result), el("small", about)),
        button(label, "review-past", game.save.get("id")),
    )
