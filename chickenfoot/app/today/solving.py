"""The screen of the day's puzzle. A play is picked from a few, and its story is then told."""

from chickenfoot.app.board.display import Display
from chickenfoot.app.board.marks import Marks
from chickenfoot.app.board.space import Box
from chickenfoot.app.board.view import board
from chickenfoot.app.kit import html, tiles
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.model.answers import Answer
from chickenfoot.app.model.room import Room
from chickenfoot.app.session.state import Page, Screen, State
from chickenfoot.app.study.words import move_words
from chickenfoot.app.today.puzzles import RIVAL, YOU, Puzzle
from chickenfoot.engine import Deed, Move, Tile
from chickenfoot.games.puzzles import setup_of
from chickenfoot.language import Phrase, tr, tr_in, tr_n

_LOWEST_PICTURE = 190
_TASK = Phrase("Which play wins?")
_AIM = Phrase(
    "Get rid of all your tiles first. Nobody draws: whoever cannot play must pass. If neither can "
    "play, the hand that counts for less wins."
)


class Solving(Screen):
    def __init__(self, state: State, game: str) -> None:
        super().__init__(state, game)
        self._day = state.profile.today  # Midnight does not take it away.
        self._puzzle = Puzzle.of(game, self._day)
        self._picked: Move | None = None
        self._missed: set[Move] = set()

    def view(self) -> Page:
        table = el("div.puzzle-table", self._hand(RIVAL), self._board(), self._hand(YOU))
        side = self._verdict(self._picked) if self._picked else self._question()
        root = html.screen("puzzle", tr("Today’s puzzle"), "up", el("div.puzzle", table, side))
        return Page(root, "verdict" if self._picked else "task" if self._missed else "title")

    def controls(self) -> tuple[object, object]:
        return self._picked, None

    @action("pick")
    def _pick(self, text: str) -> None:
        puzzle, state = self._puzzle, self.state
        if self._picked or not (move := {str(one): one for one in puzzle.choices}.get(text)):
            return
        self._picked, is_right = move, move == puzzle.best
        state.profile.keep_answer(self.game, Answer(self._day, is_right))
        if not is_right:
            self._missed.add(move)
        elif state.settings.is_on("sound"):
            state.effects.ask("sound", "cheer")
        state.effects.say(self._why(move))
        state.effects.ask("focus", "always")

    @action("pick-again")
    def _pick_again(self) -> None:
        self._picked = None
        self.state.effects.ask("focus", "always")

    def _hand(self, seat: int) -> Node:
        puzzle, laid = self._puzzle, self._picked and self._picked.tile
        name = tr("Your tiles") if seat == YOU else tr("{name}’s tiles", name=puzzle.rival)
        return el(
            "div.open-hand",
            tiles.bird(puzzle.table.birds()[seat]),
            el("span", name, aria_hidden="true"),
            tiles.pile(tile for tile in reversed(puzzle.played.hands[seat]) if tile != laid),
            role="group",
            aria_label=name,
        )

    def _board(self) -> Node:
        puzzle, picked, box = self._puzzle, self._picked, _box(room := self.state.room)
        display = Display.of(puzzle.table, self.state.settings, room)._replace(view="table")
        played = puzzle.played.rewound(len(puzzle.played.history))
        if picked:
            played.play(picked)
        marks = Marks(
            is_live=False, fresh=frozenset([picked.tile] if picked and picked.tile else [])
        )
        felt = board(
            played.observe(YOU), self._puzzle.table.words, puzzle.table.birds(), marks, display, box
        )
        return el("div.stage", felt, style=f"height:{box[1]:.0f}px")

    def _question(self) -> Node:
        return el(
            "section.card",
            el("h2", _TASK(), id="task", tabindex=-1),
            el("div.plays", [*map(self._choice, self._puzzle.choices)]),
            el("p.quiet.small", f"{_AIM()} {setup_of(self.game).reminder()}"),
            id="question",
        )

    def _choice(self, move: Move) -> Node:
        seen, is_missed = self._puzzle.seen, move in self._missed
        label = [
            _laid(move.tile, seen.end_of(move.line)),
            el("span", move_words(self._puzzle.table.words, seen, move, has_labels=False)),
            # For translators: spoken after the name of a play.
            *[el("i.verdict"), spoken(", " + tr("already tried"))] * is_missed,
        ]
        return button(label, "pick", move, "played" * is_missed)

    def _verdict(self, move: Move) -> Node:
        is_right = move == self._puzzle.best
        onward = (tr("Done"), "up") if is_right else (tr_in("a puzzle", "Try again"), "pick-again")
        return el(
            "section.card",
            # For translators: of the play that was picked.
            el(
                "h2",
                tr("That’s it!") if is_right else tr("Not that one"),
                id="verdict",
                tabindex=-1,
            ),
            el("p", self._why(move), id="why"),
            self._story(move),
            el(
                "div.actions",
                button(*onward, kind="primary"),
                button(tr("See the other plays"), "pick-again") if is_right else None,
            ),
            id="answer",
        )

    def _why(self, move: Move) -> str:
        puzzle = self._puzzle
        if move == puzzle.best:
            return puzzle.reason()
        return tr_n(
            "{name} can then win, whatever you do. At best you are left with {count} tile.",
            "{name} can then win, whatever you do. At best you are left with {count} tiles.",
            len(puzzle.endings[move].played.hands[YOU]),
            name=puzzle.rival,
        )

    def _story(self, move: Move) -> Node:
        puzzle = self._puzzle
        *earlier, last = puzzle.story(move)
        if puzzle.endings[move].played.hands[last.seat]:
            ending = tr("Nobody can play, and {name}’s tiles count for less.", name=puzzle.rival)
        elif last.seat == YOU:
            ending = tr("You ran out of tiles.")
        else:
            ending = tr("{name} ran out of tiles.", name=puzzle.rival)
        return el("ol.story", [*map(self._step, earlier)], self._step(last, ending))

    def _step(self, deed: Deed, ending: str = "") -> Node:
        words = self._puzzle.table.words
        told = [words.tell(deed, has_labels=False), *map(words.remark, deed.effects), ending]
        return el(
            "li",
            tiles.bird(self._puzzle.table.birds()[deed.seat]),
            el("span", " ".join(filter(None, told))),
            _laid(deed.tile, deed.act.number) if deed.tile and deed.act else None,
        )


def _box(room: Room) -> Box:
    """About what the hands and the plays leave for the picture."""
    width, height, rem = room
    if room.is_sideways:
        width, height = min(0.55 * width, 38 * rem), height - 13 * rem
    else:
        width, height = min(width, 44 * rem) - 1.5 * rem, min(height - 32 * rem, 0.7 * width)
    return width, max(_LOWEST_PICTURE, height)


def _laid(tile: Tile | None, met: int | None) -> Node:
    """The end that it meets, and then the tile as it lies."""
    assert tile
    assert met is not None
    laid = tiles.end_mark(met), tiles.lying(met, tile.other(met))
    return el("span.laid", *laid, aria_hidden="true")
