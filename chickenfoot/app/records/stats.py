"""The stats screen. It shows one table's figures at a time, so that none are mixed."""

from functools import partial

from chickenfoot.app.kit import charts, html
from chickenfoot.app.kit.html import Node, button, data_row, data_table, el, select, spoken
from chickenfoot.app.model.stats import KEPT_GAMES, PastGame, Record
from chickenfoot.app.model.table import Table
from chickenfoot.app.session.state import Question, Screen, State, WholeChange
from chickenfoot.app.storage.profile import STATS_PARTS, Profile
from chickenfoot.games import DEFAULT, TITLES
from chickenfoot.phrases import counted, rounded


class StatsScreen(Screen):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._table = ""  # The key of the one that was picked.

    def view(self) -> Node:
        return _page(self.state.profile, self._table)

    def _pick(self, change: str) -> None:
        self._table = change.partition("=")[2]

    def _clear(self, _: str) -> None:
        state, profile = self.state, self.state.profile

        def clear() -> None:
            state.whole_change = WholeChange(profile.checkpoint(), "The record was not cleared")
            profile.clear_stats()
            state.show(self)
            state.notice = "The record was cleared."

        details = [
            f"This erases the results of {counted(profile.games_counted, 'game')} and your daily "
            "streak. Games in progress and settings stay."
        ]
        again = partial(self._clear, "")
        state.ask(
            Question("Clear the record?", details, "Clear it", clear, True, STATS_PARTS, again)
        )

    actions = {"stats-table": _pick, "clear-stats": _clear}


def _page(profile: Profile, picked: str) -> Node:
    latest = [Table.from_key(past.table).rules.game for past in profile.past[-1:]]
    records = {
        key: (Table.from_key(key), record)
        for game in dict.fromkeys([*latest, *TITLES])
        for key, record in profile.stats(game).records().items()
    }
    record = [el("p", "No finished games yet. Your results will appear here.")]
    if records:
        key = picked if picked in records else next(iter(records))
        tables, (table, shown) = {key: records[key][0].describe() for key in records}, records[key]
        figures = _company(shown) if table.is_company else _solo(shown, table)
        record = [select("Table", "stats-table", "table", tables, key), *figures]
    dailies = [_daily(profile, g) for g in TITLES if g == DEFAULT or profile.stats(g).daily.best]
    past = el("ul.past", [_past(game) for game in reversed(profile.past[-KEPT_GAMES:])])
    clear = button("Clear the record", "clear-stats") if records else None
    return html.screen(
        "stats",
        "Stats",
        "home",
        el(
            "div.pair",
            el(
                "div.stack",
                el("section.card", el("h2", "Your record"), record),
                dailies,
            ),
            el("section.card", el("h2", "Recent games"), past) if profile.past else None,
        ),
        el("div.actions", button("Backup", "backup", aria_haspopup="dialog"), clear),
    )


def _daily(profile: Profile, game: str) -> Node:
    streak = profile.stats(game).daily
    figures = {
        "Streak": counted(streak.on(profile.today).days, "day"),
        "Longest streak": counted(streak.best, "day"),
    }
    title = "Daily deal" if game == DEFAULT else f"{TITLES[game]} daily deal"
    return el("section.card", el("h2", title), _figures(figures))


def _solo(record: Record, table: Table) -> list[Node]:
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
    if not record.recent:
        return [_figures(figures)]
    chart = charts.recent_games(record.recent, lowest_wins=table.rules.lowest_wins)
    return [_figures(figures), chart]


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
    about = f"{game.day} · {Table.from_key(game.table).describe()}"
    label = [el("span", "Review"), spoken(f" the game of {game.day}: {game.result}")]
    return el(
        "li",
        el("p", el("b", str(game.result)), el("small", about)),
        button(label, "review-past", game.save.get("id")),
    )
