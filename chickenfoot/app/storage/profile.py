"""Everything that a player keeps, held in step with storage."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from chickenfoot.app.kit.errors import as_clause
from chickenfoot.app.model.answers import Answer
from chickenfoot.app.model.challenge import Card, Contest
from chickenfoot.app.model.family import Family
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.notebook import Notebook
from chickenfoot.app.model.pad import Pad
from chickenfoot.app.model.slots import SLOTS
from chickenfoot.app.model.stats import PastGame, Result, Stats
from chickenfoot.app.model.trophies import Earned
from chickenfoot.app.storage import document, saves
from chickenfoot.app.storage.holdings import STATS_PARTS, Holdings
from chickenfoot.app.storage.parts import (
    ANSWERS,
    FAMILY,
    PAD,
    PARTS,
    SETTINGS,
    TROPHIES,
    notebook_part,
    stats_part,
)
from chickenfoot.app.storage.store import PREFIX, Store, Write
from chickenfoot.games import TITLES
from chickenfoot.language import tr


class Profile(Holdings):
    def __init__(self) -> None:
        super().__init__()
        self.today = ""  # The local date, which comes with every event.
        self.store = Store(tuple(PARTS))
        # Results that storage does not hold yet, with their feats, to be counted again into
        # another tab's stats and trophies.
        self._unsaved_results: list[tuple[Match, PastGame, list[str]]] = []
        self._unsaved_answers: list[tuple[str, Answer]] = []  # Likewise, by game.
        self._kept_settings = self.settings.snapshot()
        self._has_read_storage = False

    def load(self, entries: dict[str, str]) -> list[str]:
        """Take in what is stored, at the start or from another tab. Returns any warnings.

        Its finished games are that tab's to count: its writes arrive one by one, and the result or
        the rest of an import may be still on the way.
        """
        warnings = []
        for name in self.store.sync(entries):
            if name in (*SLOTS, PAD) and self.parts[name] and not self._has_read_storage:
                # Storage was out of reach when this game began, so the stored one is older.
                self.store.set_aside(name)
                self._save(name)
            else:
                warnings += self._load_part(name, self.store.stored(name) or "")
        self._has_read_storage = True
        self._count()
        self._count_answers()
        return warnings

    def recover(self, unsaved: list[Write]) -> None:
        """Take up what a worker that has died could not save, unless another tab wrote since."""
        for write in unsaved:
            name = write["key"].removeprefix(PREFIX)
            if name in PARTS and write["replaces"] == self.store.stored(name):
                self._load_part(name, write["text"])
                self._save(name)

    def checkpoint(self) -> Callable[[], None]:
        """Returns the way back from a `replace` or a `clear_stats` that could not be stored."""
        before = vars(self) | {"store": self.store.copy(), "parts": self.parts.copy()}
        return lambda: vars(self).update(before)

    def versions(self, names: tuple[str, ...]) -> list[object]:
        """Equal for as long as nobody has played in these slots, or added to these records."""
        values = (self.parts[name] for name in names)
        return [
            one.games if isinstance(one, Stats) else getattr(one, "stamp", one) for one in values
        ]

    def keep(self, match: Match) -> None:
        """Save a game in its slot, and count it if it has just finished."""
        if not match.is_practice:
            self._count(*dict.fromkeys([self.parts[str(match.slot)], match]))
            self._keep(str(match.slot), match)

    def drop(self, match: Match) -> None:
        self._keep(str(match.slot), None)

    def count_finished(self) -> None:
        """Any game whose result is not in the record, as when two tabs' writes have crossed."""
        self._count(*self.matches.values())

    def written(self, writes: list[Write]) -> None:
        self.store.written(writes)
        if self.store.is_saved(ANSWERS):
            self._unsaved_answers = []
        self._unsaved_results = [
            result
            for result in self._unsaved_results
            if not self.store.is_saved(stats_part(result[0].slot.game))
        ]

    def keep_settings(self) -> None:
        if (now := self.settings.snapshot()) != self._kept_settings:
            self._kept_settings = now
            self._save(SETTINGS)

    def clear_stats(self) -> None:
        emptied = (*map(notebook_part, TITLES), ANSWERS, TROPHIES)
        cleared = {name: self.parts[name].cleared() for name in STATS_PARTS}
        self._put(cleared | {name: PARTS[name].empty() for name in emptied})

    def keep_answer(self, game: str, answer: Answer) -> None:
        self._unsaved_answers.append((game, answer))
        self._count_answers()

    def keep_notebook(self, game: str, book: Notebook) -> None:
        self._keep(notebook_part(game), book)

    def keep_family(self, family: Family) -> None:
        self._keep(FAMILY, family)

    def keep_pad(self, pad: Pad) -> Pad:
        """Returns it as kept, one revision on."""
        self._keep(PAD, kept := pad._replace(revision=pad.revision + 1))
        return kept

    def keep_par(self, game: str, day: str, par: int) -> None:
        days = self.stats(game).days
        days[day] = days[day]._replace(par=par)
        self._save(stats_part(game))

    def keep_challenge(self, match: Match, friend: Card) -> None:
        match.challenges = (*match.challenges, friend)
        self.keep(match)
        if match.game.is_over:
            self.stats(match.slot.game).compare(match)
            self._save(stats_part(match.slot.game))

    def keep_contest(self, game: str, contest: Contest) -> None:
        self.stats(game).keep_contest(contest)
        self._save(stats_part(game))

    def replace(self, holdings: Holdings) -> None:
        self._put(holdings.parts)
        self.count_finished()

    def has_played(self, match: Match) -> bool:
        game, code = match.slot.game, match.game.code
        in_slots = (other.game.code for slot, other in self.matches.items() if slot.game == game)
        is_past_day = match.deal_day in self.stats(game).days
        return f"{game}:{code}" in self.settings.played or code in in_slots or is_past_day

    def _keep(self, name: str, value: object) -> None:
        self.parts[name] = value
        self._save(name)

    def _put(self, parts: dict[str, Any]) -> None:
        """A part that has never held anything gets no key."""
        self.parts |= parts
        self._unsaved_results, self._unsaved_answers = [], []
        for name in parts:
            if self.store.has(name) or not self.is_empty(name):
                self._save(name)

    def _text(self, name: str) -> str:
        return document.dump(PARTS[name].write(self.parts[name]))

    def _save(self, name: str) -> None:
        self.store.put(name, self._text(name))

    def _load_part(self, name: str, text: str) -> list[str]:
        part = PARTS[name]
        try:
            self.parts[name] = value = part.read(stored := document.parse(text))
        except document.NewerVersionError:
            self.store.freeze(name)
            return [
                # For translators: here and in the next, {part} can be of any gender.
                tr(
                    "Your {part} is from a newer version of Chicken Foot, and has been left "
                    "untouched. Open the newer version to use it. Until then, nothing is saved "
                    "over it.",
                    part=part.title(),
                )
            ]
        except ValueError as error:
            self.store.set_aside(name)
            self._save(name)
            return [
                tr(
                    "Your {part} is damaged: {cause}. It has been set aside, "
                    "and you can download it from Backup. Everything else is safe.",
                    part=part.title(),
                    cause=as_clause(error),
                )
            ]
        if stored["version"] < document.VERSION:  # At once, so that older tabs leave it alone.
            self._save(name)
        if name == SETTINGS:
            self._kept_settings = self.settings.snapshot()
        elif isinstance(value, Match):
            self._disown_result_of(value)
        return []

    def _disown_result_of(self, match: Match) -> None:
        """Another tab moved this game on first, so an ending that only this tab saw is void."""
        others = [result for result in self._unsaved_results if result[0].id != match.id]
        if len(others) < len(self._unsaved_results):
            self._unsaved_results = others
            self._revert(stats_part(match.slot.game))
            if self.trophies_of(match):
                self._revert(TROPHIES)

    def _revert(self, name: str) -> None:
        self.parts[name] = PARTS[name].empty()
        if stored := self.store.stored(name):
            self.store.put(name, stored)
            self._load_part(name, stored)
        else:
            self._save(name)

    def _count_answers(self) -> None:
        for game, answer in self._unsaved_answers:
            if (answers := self.answers.after(game, answer)) != self.answers:
                self._keep(ANSWERS, answers)

    def _record_for(self, match: Match) -> Stats:
        """Without any other ending of it, as a shared game has if devices have played on apart."""
        stats = self.stats(match.slot.game)
        for past in stats.past if match.ticket else ():
            if past.id == match.id and past.save.get("moves") != saves.moves_texts(match.game):
                with suppress(ValueError):
                    stats.uncount(saves.open_past(past), match.slot.kind)
        return stats

    def _count(self, *matches: Match | None) -> None:
        for match in filter(None, matches):
            if match.game.is_over and match.held and not self._record_for(match).has_counted(match):
                from chickenfoot.app.model.feats import done_in

                save = saves.as_past(match)
                past = PastGame(self.today, match.table.key, Result.of(match), save)
                others = (one for one in self._unsaved_results if one[0].id != match.id)
                self._unsaved_results = [*others, (match, past, done_in(match))]
        for match, past, feats in self._unsaved_results:
            if not (stats := self._record_for(match)).has_counted(match):
                stats.count(match, past._replace(others=self.games_counted - stats.games))
                self._save(stats_part(match.slot.game))
            if (shelf := self.shelf.after(feats, Earned(past.day, match.id))) != self.shelf:
                self._keep(TROPHIES, shelf)
