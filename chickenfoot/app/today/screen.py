"""The Today screen, for one game."""

from datetime import date

from chickenfoot.app.kit import dates, html, tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.daily import daily_table
from chickenfoot.app.model.match import Match
from chickenfoot.app.records import shelf
from chickenfoot.app.records.calendar import result_words
from chickenfoot.app.session.pars import Daily
from chickenfoot.app.session.state import Page, Screen
from chickenfoot.app.today.card import week
from chickenfoot.games import TITLES
from chickenfoot.language import Phrase, tr, tr_n
from chickenfoot.phrases import capitalized

_RULE = Phrase("A day lights up when you try its puzzle or finish its deal, in any game.")


class Today(Screen):
    def dailies(self) -> list[Daily]:
        profile = self.state.profile
        return (
            [(self.game, profile.today)] if profile.today in profile.stats(self.game).days else []
        )

    def view(self) -> Page:
        profile, gold = self.state.profile, self._gold()
        cards = [self._week(), self._puzzle(gold), self._deal(gold), shelf.card(profile.shelf)]
        return Page(html.screen("today", tr("Today"), "up", el("div.pair", cards)))

    def _gold(self) -> str:
        """The one thing to do next."""
        profile = self.state.profile
        answer, match = profile.answers.on(self.game, profile.today), self._match
        if match and not match.game.is_over:
            return "daily"
        if not (answer and answer.is_solved):
            return "daily-puzzle"
        return "calendar" if self.dailies() else "daily"

    @property
    def _matches(self) -> list[Match]:
        return [one for slot, one in self.state.profile.matches.items() if slot.game == self.game]

    @property
    def _match(self) -> Match | None:
        """Today's deal, as the action `daily` would find it."""
        found = [one for one in self._matches if one.deal_day == self.state.profile.today]
        return max(found, key=lambda one: bool(one.daily), default=None)

    def _week(self) -> Node:
        profile = self.state.profile
        today, days = date.fromisoformat(profile.today), profile.streak.on(profile.today)
        streak = tr_n("{count} day in a row", "{count} days in a row", days)
        return el(
            "section.card",
            el(
                "div",
                el("h2", streak if days > 1 else tr("This week")),
                el("p.quiet", capitalized(dates.with_weekday(today))),
            ),
            week(profile),
            el("p.quiet.small", _RULE()),
            id="week",
        )

    def _puzzle(self, gold: str) -> Node:
        answer = self.state.profile.answers.on(self.game, self.state.profile.today)
        line = tr("Find the one play that wins. Everybody gets the same puzzle.")
        # For translators: here and in the next three, "it" is the puzzle.
        label = tr("Solve it")
        if answer and answer.is_solved:
            line, label = tr("You solved it."), tr("See it again")
        elif answer:
            label = tr("Try it again")
        return el(
            "section.card",
            _head(
                "hazel", tr("Two-minute puzzle"), [line], is_done=bool(answer and answer.is_solved)
            ),
            _button(label, "daily-puzzle", gold),
            id="puzzle-card",
        )

    def _deal(self, gold: str) -> Node:
        profile, table, match = self.state.profile, daily_table(self.game), self._match
        result = profile.stats(self.game).days.get(profile.today)
        lines = [
            f"{TITLES[self.game]()}, {table.words.length()}.",
            tr("Everybody gets the same tiles."),
        ]
        # For translators: "it" is the daily deal.
        label = tr("Play it again") if result else tr("Play the deal")
        if result:
            lines = [f"{result_words(result, table.rules)}."]
        if match and match.game.is_over:
            label = tr("See the result")
        elif match:
            lines, label = [_progress(match)], tr("Continue the deal")
        return el(
            "section.card",
            _head("pearl", tr("Daily deal"), lines, is_done=bool(result)),
            el(
                "div.actions",
                _button(label, "daily", gold),
                _button(tr("Past days"), "calendar", gold, self.game),
                [
                    _older(one)
                    for one in self._matches
                    if one.daily and one is not match and not one.game.is_over
                ],
            ),
            id="deal-card",
        )


def _head(bird: str, title: str, lines: list[str], *, is_done: bool) -> Node:
    face = el(
        "span.host.better", tiles.bird(bird, "glad" * is_done), el("i.verdict") if is_done else None
    )
    return el("div.hosted", face, el("div", el("h2", title), el("p.quiet", " ".join(lines))))


def _button(label: str, action: str, gold: str, value: str | None = None) -> Node:
    return button(label, action, value, "primary" * (action == gold), id=f"go-{action}")


def _progress(match: Match) -> str:
    number = len(match.game.rounds)
    if total := match.table.rules.round_count:
        return tr("You are in round {number} of {total}.", number=number, total=total)
    return tr("You are in round {number}.", number=number)


def _older(match: Match) -> Node:
    """A deal begun on an earlier day, which a new one would replace."""
    day = dates.month_and_day(date.fromisoformat(match.daily or ""))
    return button(tr("Finish the deal of {date}", date=day), "continue", match.slot)
