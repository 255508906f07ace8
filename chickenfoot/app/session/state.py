"""The stack of screens, and what lies over them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from chickenfoot.app.kit.actions import Action, Trait, action, find
from chickenfoot.app.kit.effects import Effects
from chickenfoot.app.kit.html import Node
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.room import Room
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.session.languages import Languages
from chickenfoot.app.session.pars import Daily, Pars
from chickenfoot.app.storage.profile import Profile
from chickenfoot.games import DEFAULT
from chickenfoot.games.words import Words
from chickenfoot.language import Phrase, tr


class Page(NamedTuple):
    root: Node
    focus: str = "title"  # The id of the element where the keyboard belongs.
    phase: str = "menu"  # The page hook.
    is_kept: bool = False  # Whether a reload comes back to just this view.
    title: str = ""  # Of the tab, in place of the usual one.
    banner: Node | None = None  # A message of the screen's own, which stands above it.


class Due(NamedTuple):
    """What a screen has to do with no input: a short slice of work, and a call after a pause."""

    work: Callable[[], None] | None = None
    pause: int = 0  # In milliseconds, or 0 for none.
    wake: Callable[[], None] | None = None


class News(Enum):
    RETURNED = auto()  # The screen over this one has been left.
    STORAGE = auto()  # Another tab may have written.
    SIZE = auto()  # Of the screen or the tiles.
    VIEW = auto()  # The board has changed between the list and the table.
    LANGUAGE = auto()


class Line(Protocol):
    """To the other devices at a table. It is open while a screen in the stack has it."""

    link: str  # The page hook.

    def hear(self, event: dict[str, Any]) -> None: ...


class Screen(ABC):
    way_back = "up"  # The action that Escape stands for, if any.
    keeps_awake = False  # Whether the device stays on while it is in the stack.
    match: Match | None = None  # The one being played on it.
    line: Line | None = None

    def __init__(self, state: "State", game: str = DEFAULT) -> None:
        self.state, self.game = state, game

    @abstractmethod
    def view(self) -> Page: ...

    def find(self, name: str) -> Action | None:
        """What one of its own controls does."""
        return find(name, self)

    def words(self) -> Words[Any]:
        """For the rules in force, which Help describes."""
        return (
            self.match.table if self.match else self.state.settings.standard_table(self.game)
        ).words

    def keys(self) -> list[str]:
        """Those that it takes from the browser."""
        return ["?", *["Escape"] * bool(self.way_back)]

    def meaning(self, key: str, focused: tuple[str, str]) -> tuple[str, str]:
        """The action and value for one of its keys, given those of the control in focus."""
        return self.way_back if key == "Escape" else "keys", ""

    def controls(self) -> tuple[object, object]:
        """Whose they are, and what changes when they are swapped although no move was made."""
        return None, None

    def rush(self, name: str, *, is_insistent: bool) -> None:
        """A press has been held back."""
        return

    def look(self) -> object:
        """What can change with no input from the player."""
        return None

    def due(self) -> Due:
        return Due()

    def likely(self) -> list[tuple[str, str]]:
        """Actions and values to answer ahead of time, the keyboard's first. None may go on with a
        `Job` that is under way, and none is wanted while work changes what it would do."""
        return []

    def dailies(self) -> list[Daily]:
        """Those whose pars it shows."""
        day = self.match and not self.match.is_practice and self.match.deal_day
        return [(self.game, day)] if day else []

    def hear(self, news: News) -> None:
        return


class Question(NamedTuple):
    """Asked before anything is thrown away."""

    title: str
    details: list[str]
    yes: str
    then: Callable[[], None]
    offers_backup: bool = False
    parts: tuple[str, ...] = ()  # The stored parts that a yes destroys.
    ask_again: Callable[[], None] = lambda: None  # For when another tab has changed one of them.


class Dialog(NamedTuple):
    name: str
    title: str | Phrase
    body: Callable[[], list[Node]]
    is_from_a_link: bool = False


class WholeChange(NamedTuple):
    """A change that is stored whole, or taken back."""

    take_back: Callable[[], None]
    failure: str


class State:
    def __init__(self, start: Callable[["State"], Screen]) -> None:
        self.profile = Profile()
        self.pars = Pars(self.profile)
        self.effects = Effects()
        self.languages = Languages()
        self.screens = [start(self)]  # Back takes the last one off.
        self.dialog: Dialog | Question | None = None
        self._asked_about: list[object] = []  # The versions of a question's parts, when asked.
        self.whole_change: WholeChange | None = None
        self.own_game = ""  # The id of the game that a reload of this tab comes back to.
        self.link = ""  # The link that the game on screen was opened from.
        self.error = ""  # About the last input, and gone with the next.
        self.warnings: list[str] = []  # About stored data, and kept until dismissed.
        self.notice = ""
        self.is_unsaved = False
        self.erases_idle_sites = False
        self.has_offline_copy: bool | None = None  # None until the browser has said.
        self.is_double_tap = False
        self.can_share = False  # Whether the device has a share sheet.
        self.address: str | None = None  # None in the single file, which has no address to share.
        self.room = Room()
        self.loaded: dict[str, Any] = {}  # The event that brought `together/`, once it has come.
        self.once_loaded: Callable[[], None] | None = None

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def line(self) -> Line | None:
        return next((screen.line for screen in self.screens if screen.line), None)

    @property
    def question(self) -> Question | None:
        return self.dialog if isinstance(self.dialog, Question) else None

    @property
    def depth(self) -> int:
        """How many times Back stays on the site."""
        return len(self.screens) - 1 + bool(self.dialog)

    def show(self, screen: Screen) -> None:
        """One step from the start screen."""
        self._stack([self.screens[0], screen])

    def show_over(self, screen: Screen) -> None:
        self._stack([*self.screens, screen])

    @action("up")
    def go_back(self) -> None:
        if self.dialog:
            self.close_dialog()
        elif len(self.screens) > 2:
            self._stack(self.screens[:-1])
            self.screen.hear(News.RETURNED)
        else:
            self.go_home()

    @action("home", Trait.WEIGHTY)
    def go_home(self) -> None:
        self._stack(self.screens[:1])
        self.effects.forget()
        self.own_game, self.settings.place = "", None
        self.set_link("")

    def mark_place(self) -> None:
        """This tab's reload comes back to its game, and so does a tab that is opened next."""
        if (match := self.screen.match) and not match.is_practice:
            self.own_game, self.settings.place = match.id, match.slot
            self.turn_to(match.slot.game)

    def turn_to(self, game: str) -> None:
        """The start screen shows this game from now on."""
        self.screens[0].game = self.settings.game = game

    def open_dialog(self, name: str, title: str | Phrase, body: Callable[[], list[Node]]) -> None:
        self.dialog = Dialog(name, title, body)

    @action("close backdrop", Trait.ANSWERS)
    def close_dialog(self) -> None:
        # A link that has been read or turned down would otherwise open again at every reload.
        if isinstance(self.dialog, Question) or (self.dialog and self.dialog.is_from_a_link):
            self.set_link(self.link)
        self.dialog = None

    def ask(self, question: Question) -> None:
        self.dialog, self._asked_about = question, self.profile.versions(question.parts)

    @action("confirm", Trait.WEIGHTY, Trait.ANSWERS)
    def confirm(self) -> None:
        question, self.dialog = self.question, None
        if not question:
            return
        if self.profile.versions(question.parts) == self._asked_about:
            question.then()
        else:
            question.ask_again()
            if self.question:
                self.notice = tr("Another tab has played since you were asked. Please look again.")

    @action("dismiss", Trait.ANSWERS)
    def _dismiss_warnings(self) -> None:
        self.warnings.clear()

    def has_dialog(self, *names: str) -> bool:
        return isinstance(self.dialog, Dialog) and self.dialog.name in names

    def set_link(self, fragment: str) -> None:
        self.link = self.settings.link = fragment
        self.effects.ask("link", fragment)

    def _stack(self, screens: list[Screen]) -> None:
        self.screens, self.dialog, self.once_loaded = screens, None, None
        self.languages.waiting = None
        self.effects.ask("focus", "always")
        self.mark_place()
