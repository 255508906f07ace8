"""The stats screen. It shows one table's figures at a time, so that none are mixed."""

from itertools import islice

from chickenfoot.app.kit import charts, html
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.dates import in_figures
from chickenfoot.app.kit.html import Node, button, data_row, data_table, el, radios, select, spoken
from chickenfoot.app.kit.names import shown_name
from chickenfoot.app.model.challenge import Contest, verdict
from chickenfoot.app.model.flocks import LEVEL_NAMES
from chickenfoot.app.model.slots import Slot
from chickenfoot.app.model.stats import KEPT_GAMES, PastGame, Record, Stats
from chickenfoot.app.model.table import Table
from chickenfoot.app.play.views.sheets import family_record
from chickenfoot.app.records import ladder
from chickenfoot.app.session.state import Page, Question, Screen, State, WholeChange
from chickenfoot.app.storage.holdings import RECORD_PARTS
from chickenfoot.app.storage.profile import Profile
from chickenfoot.games import DEFAULT, TITLES
from chickenfoot.language import Plural, tr, tr_in, tr_n, worded_cache
from chickenfoot.phrases import figure, percent, rounded

_LISTED = 200  # Tables at a time.
_DAYS = Plural("{count} day", "{count} days")


class StatsScreen(Screen):
    way_back = "home"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._table = ""  # The key of the one that was picked.
        self._listed = _LISTED
        latest = [Table.from_key(past.table).rules.game for past in state.profile.past[-1:]]
        self._game = latest[0] if latest and state.screen.game == DEFAULT else state.screen.game

    def view(self) -> Page:
        return Page(_page(self.state.profile, self._game, self._table, self._listed))

    @action("older-tables")
    def _list_more(self) -> None:
        self._listed += _LISTED

    @action("stats-table")
    def _pick(self, change: str) -> None:
        self._table = change.partition("=")[2]

    @action("stats-game")
    def _pick_game(self, change: str) -> None:
        if (game := change.partition("=")[2]) in TITLES:
            self._game, self._table = game, ""

    @action("take-level")
    def _take_level(self, level: str) -> None:
        self.state.settings.choose_level(self._game, level)
        game, chosen = TITLES[self._game](), LEVEL_NAMES[self.state.settings.level(self._game)]()
        self.state.notice = tr("New games of {game} are now at {level}.", game=game, level=chosen)
        self.state.effects.ask("focus", "always")

    @action("clear-stats")
    def _clear(self) -> None:
        state, profile = self.state, self.state.profile

        def clear() -> None:
            state.whole_change = WholeChange(profile.checkpoint(), tr("The record was not cleared"))
            profile.clear_stats()
            state.show(self)
            state.notice = tr("The record was cleared.")

        details = [
            tr_n(
                "This erases the results of {count} game and your daily streak, with your "
                "trophies, ratings, habits, puzzles, challenges and the family’s record. Games in "
                "progress, the score pad and settings stay.",
                "This erases the results of {count} games and your daily streak, with your "
                "trophies, ratings, habits, puzzles, challenges and the family’s record. Games in "
                "progress, the score pad and settings stay.",
                profile.games_counted,
            )
        ]
        state.ask(
            Question(
                tr("Clear the record?"),
                details,
                tr("Clear it"),
                clear,
                True,
                RECORD_PARTS,
                self._clear,
            )
        )


@action("stats")
def open_screen(state: State) -> None:
    state.show(StatsScreen(state))


@action("calendar")
def open_calendar(state: State, game: str) -> None:
    from chickenfoot.app.records.calendar import Calendar  # It brings in datetime.

    if game in TITLES and not isinstance(state.screen, Calendar):
        state.show_over(Calendar(state, game))


@action("trophies")
def open_shelf(state: State) -> None:
    from chickenfoot.app.records.shelf import ShelfScreen

    if not isinstance(state.screen, ShelfScreen):
        state.show_over(ShelfScreen(state, state.screen.game))


def _page(profile: Profile, game: str, picked: str, listed: int) -> Node:
    from chickenfoot.app.records import shelf  # It brings in every game's feats.

    stats = profile.stats(game)
    contests = el("ul.past", [*map(_contest, reversed(stats.contests))])
    has_contests = any(profile.stats(one).contests for one in TITLES)
    has_any = profile.games_counted or profile.streak.runs or has_contests
    clear = button(tr("Clear the record"), "clear-stats") if has_any else None
    return html.screen(
        "stats",
        tr("Stats"),
        "home",
        el(
            "div.games",
            radios(
                tr_in("kind of game", "Game"),
                "stats-game",
                "game",
                {one: TITLES[one]() for one in TITLES},
                game,
            ),
        ),
        el(
            "div.pair",
            el(
                "div.stack",
                ladder.card(profile, game),
                _daily(profile, game),
                shelf.card(profile.shelf),
            ),
            el(
                "div.stack",
                el("section.card", el("h2", tr("Your record")), _record(stats, picked, listed)),
                el("section.card", el("h2", tr("Challenges")), contests, id="contests")
                if stats.contests
                else None,
                _all_games(profile) if stats.tables else None,
            ),
        ),
        el("div.actions", button(tr("Backup"), "backup", aria_haspopup="dialog"), clear),
    )


def _all_games(profile: Profile) -> list[Node]:
    """Not under a game that has never been played, where they would pass for its own."""
    slots = {match.id: slot for slot, match in profile.matches.items()}
    past = el(
        "ul.past", [_past(one, slots.get(one.id)) for one in reversed(profile.past[-KEPT_GAMES:])]
    )
    family = family_record(profile.family_record, is_whole=profile.is_family_whole)
    return [
        *[el("section.card", family)] * bool(profile.family_record),
        *[el("section.card", el("h2", tr("Recent games, of any kind")), past)] * bool(profile.past),
    ]


def _record(stats: Stats, picked: str, listed: int) -> list[Node]:
    if not (records := stats.records()):
        return [el("p", tr("No finished games yet. Your results will appear here."))]
    key = picked if picked in records else next(iter(records))
    tables = {one: _described(one) for one in (*islice(records, listed), key)}
    table, rest = Table.from_key(key), len(records) - listed
    more = button(
        tr("List older tables ({number} more)", number=figure(rest)),
        "older-tables",
        id="older-tables",
    )
    figures = _company(records[key]) if table.is_company else _solo(records[key], table)
    return [
        select(tr("Table"), "stats-table", "table", tables, key),
        *[more] * (rest > 0),
        *figures,
    ]


@worded_cache(10_000)
def _described(key: str) -> str:
    return Table.from_key(key).describe()


def _contest(contest: Contest) -> Node:
    table, cards = Table.from_key(contest.table), (contest.first, contest.second)
    names = contest.names
    scores = (f"{name}: {one.summary(table.rules)}" for name, one in zip(names, cards, strict=True))
    told = [el("b", verdict(table.rules, cards)), el("span", " · ".join(scores))]
    return el("li", el("p", told, el("small", table.describe())))


def _daily(profile: Profile, game: str) -> Node:
    streak = profile.streak
    figures = {
        tr("Streak"): _DAYS(streak.on(profile.today)),
        tr("Longest streak"): _DAYS(streak.best),
    }
    return el(
        "section.card",
        el("h2", tr("Daily deals and puzzles")),
        html.figures(figures),
        button(tr("Past days"), "calendar", game),
    )


def _solo(record: Record, table: Table) -> list[Node]:
    figures = {
        tr_in("matches", "Games"): str(record.games),
        tr("Wins"): str(record.wins),
        tr("Win rate"): percent(rounded(100 * record.wins / record.games)),
        tr("Best total"): tr_in("no total", "none") if record.best is None else str(record.best),
        tr("Average total"): str(rounded(record.points / record.games)),
        tr("Helped games"): str(record.helped),
        tr("Winning streak"): str(record.streak),
        tr("Longest streak"): str(record.best_streak),
    }
    if not record.recent:
        return [html.figures(figures)]
    chart = charts.recent_games(record.recent, lowest_wins=table.rules.lowest_wins)
    return [html.figures(figures), chart]


def _company(record: Record) -> list[Node]:
    most_first = sorted(record.names, key=lambda pair: -pair[1])
    rows = [data_row(shown_name(name), [wins]) for name, wins in most_first]
    return [
        html.figures({tr_in("matches", "Games"): str(record.games)}),
        data_table(tr("Wins by name"), [tr("Name"), tr("Wins")], rows),
    ]


def _past(game: PastGame, slot: Slot | None) -> Node:
    """While the game is still in its `slot`, its result can be opened again."""
    table, day = Table.from_key(game.table), in_figures(game.day)
    title = f"{TITLES[DEFAULT]()}: " * (table.rules.game == DEFAULT)  # The others name themselves.
    about = f"{day} · {title}{table.describe()}"
    result = str(game.result or tr("Result unknown"))
    # For translators: a screen reader says this after "Result" or "Review".
    which = spoken(", " + tr("the game of {day}: {result}", day=day, result=result))
    return el(
        "li",
        el("p", el("b", result), el("small", about)),
        button([el("span", tr("Result")), which], "last-result", slot) if slot else None,
        button([el("span", tr("Review")), which], "review-past", game.id),
    )
