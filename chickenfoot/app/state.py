"""Everything that a view is drawn from."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from chickenfoot.app.effects import Effects
from chickenfoot.app.match import Match
from chickenfoot.app.play import Play
from chickenfoot.app.settings import Settings
from chickenfoot.app.storage.profile import Profile

if TYPE_CHECKING:
    from chickenfoot.app.reviewing import Reviewing

Screen = Literal["start", "house", "stats", "play", "review"]


class Question(NamedTuple):
    """Asked before anything is thrown away."""

    title: str
    details: list[str]
    yes: str
    then: Callable[[], None]
    offers_backup: bool = False
    parts: tuple[str, ...] = ()  # The stored parts that a yes destroys.
    ask_again: Callable[[], None] = lambda: None  # For when another tab has changed one of them.


class WholeChange(NamedTuple):
    """A change that is stored whole, or taken back."""

    take_back: Callable[[], None]
    failure: str


class State:
    def __init__(self) -> None:
        self.profile = Profile()
        self.effects = Effects()
        self.screen: Screen = "start"
        self.play: Play | None = None
        self.reviewing: Reviewing | None = None
        self.dialog: str | None = None
        self.question: Question | None = None
        self.asked_about: list[object] = []  # The versions of the question's parts, when asked.
        self.whole_change: WholeChange | None = None
        self.own_game = ""  # The id of the game that a reload of this tab comes back to.
        self.stats_table = ""
        self.link = ""  # The link that the game on screen was opened from.
        self.error = ""  # About the last input, and gone with the next.
        self.warnings: list[str] = []  # About stored data, and kept until dismissed.
        self.notice = ""
        self.is_unsaved = False
        self.asked_to_persist_at = ""  # The stamp of the result that explains the request.
        self.warned_of_erasure_at = ""
        self.erases_idle_sites = False
        self.has_offline_copy: bool | None = None  # None until the browser has said.
        self.is_double_tap = False
        self.address: str | None = None  # None in the single file, which has no address to share.
        self.board_width = 12.0  # In halves of a tile.
        self.is_compact = True
        self.screen_shape = 1.0  # Width over height.

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def live_play(self) -> Play | None:
        """The game on screen, unless a dialog holds it still."""
        return self.play if self.screen == "play" and not self.dialog else None

    def show(self, screen: Screen) -> None:
        self.screen, self.dialog, self.question = screen, None, None
        self.effects.ask("focus", "always")
        if screen == "start":
            self.play = self.reviewing = None
            self.effects.forget()
            self.own_game = ""
            self.settings.choose("place", "start")
            self.set_link("")

    def sit_down(self, match: Match) -> None:
        self.play = Play(match, self.profile, self.effects)
        if not match.is_practice:
            self.reviewing = None
        self.show("play")
        self.mark_place()

    def mark_place(self) -> None:
        """This tab's reload comes back to its game, and so does a tab that is opened next."""
        if self.play and not self.play.match.is_practice:
            self.own_game = self.play.match.id
            self.settings.choose("place", self.play.match.slot)

    def follow(self, match: Match) -> None:
        """Catch up with a game that another tab is playing, and leave the lead to that tab."""
        if self.play and self.play.match.id != match.id:
            self.set_link("")
        self.play = Play(match, self.profile, self.effects)
        self.play.pacing.is_following, self.own_game = True, match.id
        if self.dialog in ("question", "deal"):  # These were about the position that has gone.
            self.close_dialog()

    def close_dialog(self) -> None:
        # A link that was turned down would otherwise ask again at every reload.
        if self.question:
            self.set_link(self.link)
        self.dialog = self.question = None

    def ask(self, question: Question) -> None:
        self.dialog, self.question = "question", question
        self.asked_about = self.profile.versions(question.parts)

    def set_link(self, fragment: str) -> None:
        self.link = self.settings.link = fragment
        self.effects.ask("link", fragment)
