"""What tells a worse play from a better one in classic dominoes, and the habits behind that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chickenfoot.bots import contrasts as shared
from chickenfoot.bots import facts
from chickenfoot.bots.contrasts import Contrast, Habit
from chickenfoot.bots.facts import Fact
from chickenfoot.bots.position import Position
from chickenfoot.bots.tileset import BIT, DOUBLE, NUMBERS, WITH, TileSet, singles
from chickenfoot.engine import Observation, Tile
from chickenfoot.games.classic.ends import Ends
from chickenfoot.games.classic.rules import ClassicRules
from chickenfoot.language import Phrase, Plural, tr, tr_n
from chickenfoot.phrases import a_number, number

HABITS = shared.habits_but("blank") | {
    "score": Habit(
        Phrase("You miss points that are there for the taking"),
        Phrase("You are getting better at taking your points."),
        Phrase("Add up the ends for each tile that fits, and look for a multiple of five."),
    ),
    "setup": Habit(
        Phrase("You set the next player up to score"),
        Phrase("You are getting better at giving no points away."),
        Phrase(
            "Think of what the ends will add up to, and of which unseen tiles make that a five."
        ),
    ),
    "control": Habit(
        Phrase("You give up an end that only you can match"),
        Phrase("You are getting better at keeping an end to yourself."),
        Phrase(
            "Once you hold the last tiles of a number, that end is a play that nobody can "
            "take away."
        ),
    ),
    "partner": Habit(
        Phrase("You leave your partner stuck"),
        Phrase("You are getting better at keeping your partner in."),
        Phrase("Cover the numbers that your partner is known to lack."),
    ),
    "bonus": Habit(
        Phrase("You let a bonus slip"),
        Phrase("You are getting better at playing for the bonuses."),
        Phrase(
            "With two tiles left, think which will go last. And note when all three "
            "others are stuck."
        ),
    ),
    "gifts": Habit(
        Phrase("You leave ends that are easy to match"),
        Phrase("You are getting better at leaving scarce numbers open."),
        Phrase(
            "Count each number on the table and in your hand, and leave the one with fewest unseen."
        ),
    ),
}
_TELLING_TILES = 2

SCORES = Plural("it scores {count} point", "it scores {count} points")
_ALL_PASS = Plural(
    "it makes all three others pass, for {count} point",
    "it makes all three others pass, for {count} points",
)
_ALL_KNOCK = Plural(
    "it makes all three others knock, for {count} point",
    "it makes all three others knock, for {count} points",
)
_CAPICUA = Phrase("it leaves your last tile fitting both ends, for a capicúa")
_CHUCHAZO = Phrase("it keeps the 0-0 to go out with, and a blank for it")


class Upshot(NamedTuple):
    tile: Tile
    gain: int
    ends: Ends

    def scorers(self, tiles: TileSet) -> int:
        """How many of them would score next. Ends that add up to 0 score nothing."""
        return sum(self.ends[tile][0][0] > 0 for tile in singles(tiles & self.ends.scoring))

    @property
    def numbers(self) -> set[int]:
        return {pips for pips in NUMBERS if self.ends.fits & WITH[pips] == WITH[pips]}


def bonuses(rules: ClassicRules, position: Position, upshot: Upshot) -> Iterator[Fact]:
    """What a play sets up."""
    kept, ends = position.hand & ~BIT[upshot.tile], upshot.ends
    may_play = (hand.slots[-1] & ends.fits for hand in position.opponents)
    if rules.all_pass and kept & ends.fits and not any(may_play):
        yield Fact(_ALL_KNOCK if rules.knocks else _ALL_PASS, rules.all_pass)
    if rules.capicua and kept.bit_count() == 1 and kept & ends.fits_both:
        yield Fact(_CAPICUA)
    if rules.chuchazo and kept == DOUBLE[0] and kept & ends.fits:
        yield Fact(_CHUCHAZO)


def contrasts(
    rules: ClassicRules,
    seen: Observation,
    position: Position,
    worse: Upshot,
    better: Upshot,
    names: Sequence[str],
) -> Iterator[Contrast]:
    """`names` are the other players', in turn order."""
    if better.gain > worse.gain:
        little = tr_n("it scores only {count} point", "it scores only {count} points", worse.gain)
        gave_away = little if worse.gain else tr("it scores nothing")
        yield Contrast("score", gave_away, SCORES(better.gain))
    if not any(bonuses(rules, position, worse)):
        for chance in bonuses(rules, position, better):
            yield Contrast("bonus", tr("it sets up no bonus"), str(chance))
    yield from shared.block(position, names[0], worse.ends.fits, better.ends.fits)
    possible = position.opponents[0].slots[-1]
    risks, fewer = (one.scorers(possible) for one in (worse, better))
    if risks - fewer >= _TELLING_TILES:
        yield Contrast(
            "setup",
            tr_n(
                "it lets {name} score with {count} unseen tile",
                "it lets {name} score with any of {count} unseen tiles",
                risks,
                name=names[0],
            ),
            tr_n("it leaves only {count} such tile", "it leaves only {count} such tiles", fewer)
            if fewer
            else tr("it leaves no such tile"),
        )
    yield from _about_the_numbers(seen, position, worse, better)
    yield from shared.double(worse.tile, better.tile)
    gifts, fewer = ((possible & one.ends.fits).bit_count() for one in (worse, better))
    if gifts > fewer > 0:
        yield Contrast(
            "gifts",
            tr_n(
                "it leaves an end for {count} of the tiles that {name} might hold",
                "it leaves an end for {count} of the tiles that {name} might hold",
                gifts,
                name=names[0],
            ),
            tr_n(
                "it leaves an end for {count} of them",
                "it leaves an end for {count} of them",
                fewer,
            ),
        )
    left, kept = (position.hand & ~BIT[one.tile] & one.ends.fits for one in (worse, better))
    yield from shared.outlets(left, kept)
    yield from shared.hurry(seen, worse.tile, better.tile)
    yield from shared.weight(seen, worse.tile, better.tile)


def _about_the_numbers(
    seen: Observation, position: Position, worse: Upshot, better: Upshot
) -> Iterator[Contrast]:
    for pips in sorted(better.numbers - worse.numbers):
        if position.hand & ~BIT[better.tile] & WITH[pips] and not position.unseen & WITH[pips]:
            yield Contrast(
                "control",
                tr(
                    "it leaves no {number} open, although you hold the last of them",
                    number=number(pips),
                ),
                facts.ONLY_YOU_CAN_MATCH(a_number=a_number(pips)),
            )
    if len(seen.rules.sides(len(seen.hand_sizes))) < len(seen.hand_sizes):
        possible = position.opponents[1].slots[-1]
        if possible & better.ends.fits and not possible & worse.ends.fits:
            yield Contrast(
                "partner",
                tr("it leaves only ends that your partner cannot match"),
                tr("it leaves an end that your partner may be able to match"),
            )
