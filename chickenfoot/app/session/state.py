"""The stack of screens, and what lies over them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple

from chickenfoot.app.kit.effects import Effects
from chickenfoot.app.kit.html import Node
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.room import Room
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.session.pars import Daily, Pars
from chickenfoot.app.storage.profile import Profile
from chickenfoot.games import DEFAULT
from chickenfoot.games.words import Words


class Screen(ABC):
    # What its own controls do, by their `data-action`. Each takes the screen and a value.
    actions: ClassVar[Mapping[str, Callable[[Any, str], None]]] = {}
    way_back = "home"  # The action that Escape stands for, if any.
    keeps_awake = False  # Whether the device stays on while it is in the stack.

    def __init__(self, state: "State") -> None:
        self.state = state

    @abstractmethod
    def view(self) -> Node: ...

    def focus(self) -> str:
        """The id of the element where the keyboard belongs."""
        return "title"

    def playing(self) -> Match | None:
        return None

    def game(self) -> str:
        return match.table.rules.game if (match := self.playing()) else DEFAULT

    def words(self) -> Words[Any]:
        """For the rules in force, which Help describes."""
        match = self.playing()
        return (match.table if match else self.state.settings.standard_table(self.game())).words

    @property
    def phase(self) -> str:
        """The page hook."""
        return "menu"

    def keys(self) -> list[str]:
        """Those that it takes from the browser."""
        return ["?", *["Escape"] * bool(self.way_back)]

    def meaning(self, key: str, focused: tuple[str, str]) -> tuple[str, str]:
        """The action and value for one of its keys, given those of the control in focus."""
        return self.way_back if key == "Escape" else "keys", ""

    def controls(self) -> object:
        """Changes when they are swapped for others although no move was made."""
        return None

    def viewer(self) -> int | None:
        """The seat whose hand shows, if any."""
        return None

    def rush(self, action: str, *, is_insistent: bool) -> None:
        """A press has been held back."""
        return

    def pause(self) -> int:
        """Milliseconds until it wants `wake` called, or 0."""
        return 0

    def wake(self) -> None:
        return

    def is_kept(self) -> bool:
        """Whether a reload comes back to just this view."""
        return False

    def look(self) -> object:
        """What can change with no input from the player."""
        return None

    def dailies(self) -> list[Daily]:
        """Those whose pars it shows."""
        match = self.playing()
        day = match.deal_day if match and not match.is_practice else None
        return [(self.game(), day)] if day else []

    def has_work(self) -> bool:
        return False

    def work(self) -> None:
        """One short slice."""
        return

    def resume(self) -> None:
        """The screen over this one has been left."""
        return

    def catch_up(self) -> None:
        """Another tab may have written."""
        return

    def refit(self) -> None:
        """The screen, the tiles or the view has changed its size."""
        return

    def reword(self) -> None:
        """The board has changed between the list and the table."""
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
    title: str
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
        self.address: str | None = None  # None in the single file, which has no address to share.
        self.room = Room()

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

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

    def go_back(self) -> None:
        if self.dialog:
            self.close_dialog()
        elif len(self.screens) > 2:
            self._stack(self.screens[:-1])
            self.screen.resume()
        else:
            self.go_home()

    def go_home(self) -> None:
        self._stack(self.screens[:1])
        self.effects.forget()
        self.own_game, self.settings.place = "", None
        self.set_link("")

    def mark_place(self) -> None:
        """This tab's reload comes back to its game, and so does a tab that is opened next."""
        if (match := self.screen.playing()) and not match.is_practice:
            self.own_game, self.settings.place = match.id, match.slot

    def open_dialog(self, name: str, title: str, body: Callable[[], list[Node]]) -> None:
        self.dialog = Dialog(name, title, body)

    def close_dialog(self) -> None:
        # A link that has been read or turned down would otherwise open again at every reload.
        if isinstance(self.dialog, Question) or (self.dialog and self.dialog.is_from_a_link):
            self.set_link(self.link)
        self.dialog = None

    def ask(self, question: Question) -> None:
        self.dialog, self._asked_about = question, self.profile.versions(question.parts)

    def confirm(self) -> None:
        question, self.dialog = self.question, None
        if not question:
            return
        if self.profile.versions(question.parts) == self._asked_about:
            question.then()
        else:
            question.ask_again()
            if self.question:
                self.notice = "Another tab has played since you were asked. Please look again."

    def set_link(self, fragment: str) -> None:
        self.link = self.settings.link = fragment
        self.effects.ask("link", fragment)

    def _stack(self, screens: list[Screen]) -> None:
        self.screens, self.dialog = screens, None
        self.effects.ask("focus", "always")
        self.mark_place()


# What a control does on any screen, by its `data-action`. Each takes the control's value.
Actions = Mapping[str, Callable[[State, str], None]]
