"""What the screens of a shared table have in common."""

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.html import Node
from chickenfoot.app.model.ticket import Log
from chickenfoot.app.session.state import News, Page, Question, Screen
from chickenfoot.app.together import inviting
from chickenfoot.app.together.banner import Banner, what_was_lost
from chickenfoot.app.together.member import OFFLINE, Member, say_farewell
from chickenfoot.games import TITLES
from chickenfoot.language import Phrase, tr, tr_in

NO_CONNECTION = Phrase("No connection to the others. Nothing is lost, and the page keeps trying.")
OUTDATED = Phrase(
    "Somebody at this table has a newer version of the game. Reload this page, twice if need be."
)
OUTDATED_FILE = Phrase("Somebody at this table has a newer version of the game. Download it again.")


class Place(Screen):
    line: Member

    @property
    def log(self) -> Log:
        return self.line.ticket.log

    def meet(self) -> None:
        """The log has changed."""

    def look(self) -> object:
        return self.line.log, self.line.is_outdated

    def hear(self, news: News) -> None:
        if news is News.STORAGE:
            self.line.catch_up()

    def trouble(self) -> str:
        if self.line.is_outdated:
            return OUTDATED() if self.state.address else OUTDATED_FILE()
        return NO_CONNECTION() if self.line.link == OFFLINE else ""

    def banner(self) -> Banner | None:
        text = what_was_lost(self.line) or self.trouble()
        return Banner(text, is_trouble=True) if text else None

    def page(self, root: Node, focus: str = "title", call: str = "") -> Page:
        banner, title = self.banner(), TITLES[self.game]()
        title = f"{call} · {title}" if call else title
        return Page(root, focus, title=title, banner=banner and banner.view())

    @action("copy share")
    def _copy_invitation(self) -> None:
        self.state.effects.ask("copy", inviting.text(self.line))

    @action("leave", Trait.WEIGHTY)
    def _ask_to_leave(self) -> None:
        member, details = self.line, [tr("The game will be taken off this device.")]
        if self.log.games and member.link and member.match and member.match.held:
            details.append(tr("A computer will play for you. The invitation can bring you back."))
        self.state.ask(
            Question(tr("Leave this table?"), details, tr_in("a table", "Leave"), self._leave)
        )

    def _leave(self) -> None:
        member = self.line
        if member.match:
            say_farewell(self.state, member.ticket)
            self.state.profile.drop(member.match)
        self.state.go_home()
