"""The stats screen. It shows one table's figures at a time, so that none are mixed."""

from functools import partial

from chickenfoot.app.kit import charts, html
from chickenfoot.app.kit.html import Node, button, data_row, data_table, el, radios, select, spoken
from chickenfoot.app.model.stats import KEPT_GAMES, PastGame, Record
from chickenfoot.app.model.table import Table
from chickenfoot.app.play.views.sheets import family_record
from chickenfoot.app.records import ladder
from chickenfoot.app.session.state import Question, Screen, State, WholeChange
from chickenfoot.app.storage.profile import STATS_PARTS, Profile
from chickenfoot.games import DEFAULT, TITLES
from chickenfoot.phrases import counted, rounded


class StatsScreen(Screen):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._table = ""  # The key of the one that was picked.
        latest = [Table.from_key(past.table).rules.game for past in state.profile.past[-1:]]
        self._game = latest[0] if latest and state.screen.game() == DEFAULT else state.screen.game()

    def view(self) -> Node:
        return _page(self.state.profile, self._game, self._table)

    def _pick(self, change: str) -> None:
        self._table = change.partition("=")[2]

    def _pick_game(self, change: str) -> None:
        if (game := change.partition("=")[2]) in TITLES:
            self._game, self._table = game, ""

    def _take_level(self, level: str) -> None:
        self.state.settings.choose_level(self._game, level)
        chosen = self.state.settings.level(self._game).title()
        self.state.notice = f"New games of {TITLES[self._game]} are now at {chosen}."
        self.state.effects.ask("focus", "always")

    def _clear(self, _: str) -> None:
        state, profile = self.state, self.state.profile

        def clear() -> None:
            state.whole_change = WholeChange(profile.checkpoint(), "The record was not cleared")
            profile.clear_stats()
            state.show(self)
            state.notice = "The record was cleared."

        details = [
            f"This erases the results of {counted(profile.games_counted, 'game')} and your daily "
            "streak, with your ratings, habits, puzzles and the family’s record. Games in "
            "progress, the score pad and settings stay."
        ]
        again = partial(self._clear, "")
        state.ask(
            Question("Clear the record?", details, "Clear it", clear, True, STATS_PARTS, again)
        )

    actions = {
        "stats-table": _pick,
        "stats-game": _pick_game,
        "take-level": _take_level,
        "clear-stats": _clear,
    }


def open_calendar(state: State, game: str) -> None:
    from chickenfoot.app.records.calendar import Calendar  # It brings in datetime.

    if game in TITLES and not isinstance(state.screen, Calendar):
        state.show_over(Calendar(state, game))


def _page(profile: Profile, chosen: str, picked: str) -> Node:
    records = {
        key: (Table.from_key(key), record)
        for game in dict.fromkeys([chosen, *TITLES])
        for key, record in profile.stats(game).records().items()
    }
    record = [el("p", "No finished games yet. Your results will appear here.")]
    if records:
        key = picked if picked in records else next(iter(records))
        tables, (table, shown) = {key: records[key][0].describe() for key in records}, records[key]
        figures = _company(shown) if table.is_company else _solo(shown, table)
        record = [select("Table", "stats-table", "table", tables, key), *figures]
    past = el("ul.past", [_past(game) for game in reversed(profile.past[-KEPT_GAMES:])])
    family = profile.family_record
    clear = button("Clear the record", "clear-stats") if records else None
    return html.screen(
        "stats",
        "Stats",
        "home",
        el("div.new.games", radios("Game", "stats-game", "game", TITLES, chosen)),
        el(
            "div.pair",
            el("div.stack", ladder.card(profile, chosen), _daily(profile, chosen)),
            el(
                "div.stack",
                el("section.card", el("h2", "Your record"), record),
                el("section.card", family_record(family)) if family else None,
                el("section.card", el("h2", "Recent games"), past) if profile.past else None,
            ),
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
    return el(
        "section.card",
        el("h2", title),
        html.figures(figures),
        button("Past days", "calendar", game),
    )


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
        return [html.figures(figures)]
    chart = charts.recent_games(record.recent, lowest_wins=table.rules.lowest_wins)
    return [html.figures(figures), chart]


def _company(record: Record) -> list[Node]:
    ranked = sorted(record.names, key=lambda pair: -pair[1])
    rows = [data_row(name, [wins]) for name, wins in ranked]
    return [
        html.figures({"Games": str(record.games)}),
        data_table("Wins by name", ["Name", "Wins"], rows),
    ]


def _past(game: PastGame) -> Node:
    about = f"{game.day} · {Table.from_key(game.table).describe()}"
    label = [el("span", "Review"), spoken(f" the game of {game.day}: {game.result}")]
    return el(
        "li",
        el("p", el("b", str(game.result)), el("small", about)),
        button(label, "review-past", game.save.get("id")),
    )
