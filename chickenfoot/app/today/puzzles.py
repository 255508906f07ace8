"""The day's puzzle: both hands show, one play goes out first, and every other loses the round.

Such positions are rare, so `tools/find_puzzles.py` looks for them beforehand and lists them in the
book. In each, the rival has no choice after the best play, so its one story is a whole proof. The
answer and its reason are worked out here, through the engine.
"""

from functools import cached_property

from chickenfoot.app.model.streak import day_number
from chickenfoot.app.model.table import Table
from chickenfoot.app.today.book import BOOK
from chickenfoot.coach.endings import Ending, endings
from chickenfoot.engine import Deed, Move, Tile, deeds_of
from chickenfoot.games.game import Round
from chickenfoot.games.puzzles import played_at_random
from chickenfoot.language import tr
from chickenfoot.phrases import a_number

YOU, RIVAL = 0, 1


class Puzzle:
    def __init__(self, played: Round) -> None:
        self.played, self.seen = played, played.observe(YOU)
        self.table = Table.solo(played.rules, 1, "normal")
        self.rival = self.table.words.names[RIVAL]

    @staticmethod
    def of(game: str, day: str) -> "Puzzle":
        entries = BOOK[game].split()
        deal, steps = map(int, entries[day_number(day) % len(entries)].split("/"))
        return Puzzle(played_at_random(game, deal, steps))

    @property
    def choices(self) -> list[Move]:
        return [same[0] for same in self.seen.choices]

    @cached_property
    def endings(self) -> dict[Move, Ending]:
        return endings(self.played, YOU)

    @property
    def best(self) -> Move:
        return max(self.endings, key=lambda move: self.endings[move].fate)

    def story(self, move: Move) -> list[Deed]:
        """From `move` to the round's end, with both playing their best."""
        deeds = deeds_of(self.endings[move].played.events)
        return [deed for deed in deeds if deed.step >= len(self.played.history)]

    def reason(self) -> str:
        """What the best play does and no other, or nothing if one sentence cannot say."""
        best, others = self.best, [move for move in self.choices if move != self.best]
        story = self.story(best)
        replies = {_kind(deed) for move in others for deed in self.story(move)[1:2]}
        if (reply := _kind(story[1])) == (YOU, False) and reply not in replies:
            # For translators: here and below, "it" is the play that solves the puzzle.
            return tr("It lets you go again, so you lay two tiles in one turn.")
        if reply == (RIVAL, True) and reply not in replies:
            return tr(
                "It leaves no place for {name}’s tiles, so {name} has to pass.", name=self.rival
            )
        for place, deed in enumerate(story):
            is_stranded = not any(deed.tile in self.endings[move].layable for move in others)
            tile = deed.tile if deed.seat == YOU and is_stranded else None
            if tile and (way := self._way_for(tile, story[: place + 1])):
                # For translators: "it" is a tile, which the sentence before has named.
                risk = tr(
                    "After any other play, {name} can leave you stuck with it.", name=self.rival
                )
                return f"{way} {risk}"
        return ""

    def _way_for(self, tile: Tile, story: list[Deed]) -> str:
        """How the best play gets down `tile`, with which `story` ends."""
        *earlier, last = story
        if not earlier:
            return tr("Your {tile} has to go now, while it fits.", tile=tile)
        assert last.act
        line, met = last.act.line, a_number(last.act.number or 0)
        before = [deed for deed in earlier if deed.tile and deed.act and deed.act.line == line]
        if before[-1:] == story[:1]:
            # For translators: {half} is one such as "a 9" or "a blank".
            return tr("It leaves {half} open for your {tile}.", half=met, tile=tile)
        if before[-1:] == story[1:2] and story[1].seat == RIVAL:
            # For translators: {reply} and {tile} are tiles, and {half} is one such as "a 9".
            return tr(
                "{name} then has to play {reply}, which opens {half} for your {tile}.",
                name=self.rival,
                reply=story[1].tile,
                half=met,
                tile=tile,
            )
        return ""


def _kind(deed: Deed) -> tuple[int, bool]:
    """Whose it is, and whether it is a pass. After a double, the pass can be one's own."""
    return deed.seat, deed.is_pass
