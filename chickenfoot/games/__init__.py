"""The list of games. Each is a folder here, and its parts are imported when first wanted."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from chickenfoot.engine import GameRules, Observation, require
from chickenfoot.language import Phrase, tr
from chickenfoot.phrases import listed

if TYPE_CHECKING:
    from chickenfoot.bots.bot import Bot
    from chickenfoot.bots.contrasts import Habit
    from chickenfoot.bots.levels import Scale
    from chickenfoot.bots.strategy import Strategy
    from chickenfoot.games.cards import Card
    from chickenfoot.games.layout import Box, Layout
    from chickenfoot.games.tutorial import Tutorial
    from chickenfoot.games.words import Words

TITLES = {
    # For translators: the name of one game, and of the app.
    "foot": Phrase("Chicken Foot"),
    "train": Phrase("Mexican Train"),
    "classic": Phrase("Classic dominoes"),
}
DEFAULT = "foot"  # What a link, a save or a call that names no game means, for good.


class Poster(NamedTuple):
    tab: Phrase
    tagline: Phrase
    emblem: tuple[tuple[int, int], ...]  # Tiles as they lie.


# The games that the start screen offers, which it must do without importing them.
POSTERS = {
    "foot": Poster(
        # For translators: three tabs share the width of a phone.
        Phrase("Chicken Foot", context="tab"),
        Phrase("Every double sprouts a foot. Lowest total wins."),
        ((9, 9), (9, 5), (9, 3), (9, 2)),
    ),
    "train": Poster(
        Phrase("Mexican Train", context="tab"),
        Phrase("Your own train, and one for all."),
        ((9, 7), (7, 3)),
    ),
    "classic": Poster(
        Phrase("Classic", context="tab"),
        Phrase("Match the ends, and race to win."),
        ((6, 5), (5, 5), (5, 3)),
    ),
}


def rules_type(game: str = DEFAULT) -> type[GameRules]:
    require("game", game, list(TITLES))
    found: type[GameRules] = _part(game, "rules").RULES
    return found


def standard(game: str = DEFAULT) -> GameRules:
    return rules_type(game)()


def words_type(game: str) -> type["Words[Any]"]:
    found: type[Words[Any]] = _part(game, "words").WORDS
    return found


def strategy_for(observation: Observation) -> "Strategy[Any]":
    strategy: Strategy[Any] = _part(observation.rules.game, "strategy").STRATEGY(observation)
    return strategy


def lay_out(seen: Observation, aspect: float, box: "Box") -> "Layout":
    """`aspect` is the shape to fill, and `box` its size if the picture has it to itself."""
    layout: Layout = _part(seen.rules.game, "layout").of_board(seen, aspect, box)
    return layout


def recall_layout(game: str, memo: str) -> None:
    _part(game, "layout").recall(memo)


def scale(game: str) -> "Scale":
    found: Scale = _part(game, "ladder").SCALE
    return found


def habits(game: str) -> dict[str, "Habit"]:
    found: dict[str, Habit] = _part(game, "lessons").HABITS
    return found


def cards_for(words: "Words[Any]") -> list["Card"]:
    found: list[Card] = _part(words.rules.game, "cards").cards(words)
    return found


def tutorial_for(game: str) -> "Tutorial":
    found: Tutorial = _part(game, "tutorial").TUTORIAL
    return found


def create_bot(level: str, seed: int = 0) -> "Bot":
    """A player of whichever game it is shown. Equal observations and seeds give equal moves."""
    from chickenfoot.bots.bot import Bot

    return Bot(level, seed, strategy_for)


def games_with(option: str) -> list[str]:
    """This imports the rules of every game."""
    return [game for game in TITLES if option in rules_type(game).options()]


def preset(game: str, name: str) -> GameRules:
    presets = rules_type(game).presets()
    for other in TITLES if name not in presets else ():
        if name in rules_type(other).preset_changes:
            raise ValueError(
                tr(
                    "{preset} is a preset of {other}, not of {game}",
                    preset=name,
                    other=TITLES[other](),
                    game=TITLES[game](),
                )
            )
    require("preset", name, [*presets])
    return presets[name]


def read_rules(base: GameRules, texts: Mapping[str, str]) -> GameRules:
    """`base` with options as they are written in a link or a flag."""
    options = base.options()
    for name in texts:
        if name not in options:
            others = listed([TITLES[game]() for game in games_with(name)])
            raise ValueError(
                tr(
                    "{option} is an option of {others}, not of {game}",
                    option=name,
                    others=others,
                    game=TITLES[base.game](),
                )
            )
    return type(base)(**vars(base) | {name: options[name].read(texts[name]) for name in texts})


def _part(game: str, name: str) -> Any:
    return import_module(f"{__name__}.{game}.{name}")
