"""The value of every stored part, and what follows from them."""

from typing import TYPE_CHECKING, Any

from chickenfoot.app.model.answers import Answers
from chickenfoot.app.model.family import Family
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.notebook import Notebook
from chickenfoot.app.model.pad import Pad
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.model.slots import SLOTS, Slot
from chickenfoot.app.model.stats import PastGame, Stats
from chickenfoot.app.model.streak import DailyStreak
from chickenfoot.app.model.tallies import Tally, by_name
from chickenfoot.app.model.trophies import Shelf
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
from chickenfoot.games import TITLES

if TYPE_CHECKING:
    from chickenfoot.games.feats import Trophy

STATS_PARTS = tuple(map(stats_part, TITLES))
RECORD_PARTS = (*STATS_PARTS, ANSWERS, TROPHIES)


class Holdings:
    """The value of every part."""

    def __init__(self) -> None:
        self.parts: dict[str, Any] = {name: part.empty() for name, part in PARTS.items()}

    @property
    def settings(self) -> Settings:
        settings: Settings = self.parts[SETTINGS]
        return settings

    @property
    def matches(self) -> dict[Slot, Match]:
        return {slot: self.parts[name] for name, slot in SLOTS.items() if self.parts[name]}

    @property
    def family(self) -> Family:
        family: Family = self.parts[FAMILY]
        return family

    @property
    def pad(self) -> Pad | None:
        pad: Pad | None = self.parts[PAD]
        return pad

    @property
    def answers(self) -> Answers:
        answers: Answers = self.parts[ANSWERS]
        return answers

    @property
    def shelf(self) -> Shelf:
        shelf: Shelf = self.parts[TROPHIES]
        return shelf

    @property
    def streak(self) -> DailyStreak:
        """A day counts if its puzzle was answered or its deal finished, in any game."""
        streaks = [self.answers.days, *(self.stats(game).daily for game in TITLES)]
        longest = DailyStreak(best=max(one.best for one in streaks))
        return longest.joined(run for one in streaks for run in one.runs)

    def trophies_of(self, match: Match) -> "list[Trophy]":
        """Those that this finished game was the first to earn."""
        names = [name for name, earned in self.shelf.earned.items() if earned.match == match.id]
        if not names:
            return []
        from chickenfoot.app.model.feats import trophies

        every = trophies(None) | trophies(match.slot.game)
        return [trophy for name, trophy in every.items() if name in names]

    @property
    def family_record(self) -> list[Tally]:
        """Of every game in company, the most wins first."""
        tallies = by_name(one for game in TITLES for one in self.stats(game).people)
        return sorted(tallies, key=lambda one: (-one.wins, one.games))

    @property
    def is_family_whole(self) -> bool:
        return all(self.stats(game).is_family_whole for game in TITLES)

    def stats(self, game: str) -> Stats:
        stats: Stats = self.parts[stats_part(game)]
        return stats

    def notebook(self, game: str) -> Notebook:
        book: Notebook = self.parts[notebook_part(game)]
        return book

    @property
    def games_counted(self) -> int:
        return sum(self.stats(game).games for game in TITLES)

    @property
    def past(self) -> list[PastGame]:
        """Of all games, the latest last. They go by count, since a clock can be wrong."""
        numbered = [
            (number + past.others, past)
            for stats in map(self.stats, TITLES)
            for number, past in enumerate(stats.past, stats.games - len(stats.past))
        ]
        return [past for _, past in sorted(numbered, key=lambda pair: pair[0])]

    def is_empty(self, name: str) -> bool:
        part = PARTS[name]
        return part.write(self.parts[name]) == part.write(part.empty())
