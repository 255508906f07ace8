"""The play screen of a shared table."""

from chickenfoot.app.kit.actions import Action, Trait, action, find
from chickenfoot.app.play import moments
from chickenfoot.app.play.player import perform
from chickenfoot.app.play.screen import PlayScreen, referee_of
from chickenfoot.app.session.state import Due, News, Page
from chickenfoot.app.table.referee import Change
from chickenfoot.app.together import players, seats
from chickenfoot.app.together.banner import Banner, at_the_table, have_gone_on
from chickenfoot.app.together.log import last_chooser, with_game
from chickenfoot.app.together.member import SENDING, Member
from chickenfoot.app.together.place import Place
from chickenfoot.app.together.player import SharedPlayer
from chickenfoot.app.together.reactions import Reactions
from chickenfoot.app.together.referee import SharedReferee
from chickenfoot.engine import Move
from chickenfoot.language import Phrase, tr

# Until the page says that something is slow: a message, and another person.
SLOW_SENDING_MS, LONG_WAIT_MS = 10_000, 90_000
READING_MS = 20_000  # Until somebody who is still reading a result is called to the next round.
_HELP = ("hint", "undo", "longest", "replay-round", "replay-game", "open-hands")
_TELL_THE_DEAL = ("review", "share")


class SharedTable(PlayScreen, Place):
    player: SharedPlayer

    def __init__(self, member: Member) -> None:
        assert member.match
        self.line, self._reactions = member, Reactions(member)
        self._overdue: object = None  # The wait that has gone on too long.
        self._patient_with: object = None  # The one that the player has chosen to sit out.
        self._said = ""
        super().__init__(SharedPlayer(member, self._referee(is_new=True)))
        self.meet()

    @property
    def keeps_awake(self) -> bool:  # type: ignore[override]
        return bool(self.line.link) and not self.match.game.is_over

    def meet(self) -> None:
        member, player = self.line, self.player
        assert member.match
        if member.match is not self.match or member.match.held != player.held:
            is_new, self.match = member.match.id != self.match.id, member.match
            player.is_mid_turn, self._reactions.shown = False, ()
            player.sit_at(self._referee(is_new=is_new), self.match.held)
            self.state.mark_place()
            if self.state.has_dialog("deal", "more", "share"):  # Their position has gone.
                self.state.close_dialog()
        else:
            was_awaited = player.sight.awaited
            self._expect(self.referee)
            if self.referee.is_busy and not self.referee.pause:
                self.referee.work()
            elif player.sight.awaited != was_awaited:
                player.begin()
        self._tell_the_others()
        self._announce()

    def find(self, name: str) -> Action | None:
        if name in _HELP:
            return Action(
                lambda _: self.player.tell(tr("There are no hints or undo at a shared table."))
            )
        if name in _TELL_THE_DEAL and not self.match.game.is_over:
            return Action(lambda _: None)
        if name in ("copy", "share") and not self.state.has_dialog("players"):
            return None if self.match.game.is_over else Action(lambda _: None)
        return find(name, self.line, players) or super().find(name)

    def view(self) -> Page:
        page, sight = super().view(), self.player.sight
        tag, attributes, children = page.root
        call = have_gone_on(self.line, sight).removesuffix(".")
        if sight.awaited is not None and self.player.is_called:
            is_you, name = sight.awaited == sight.words.you, sight.words.names[sight.awaited]
            call = tr("Your turn") if is_you else tr("{name}’s turn", name=name)
        reactions = self._reactions.view(is_under_a_banner=bool(self.banner()))
        root = tag, attributes, [*children, reactions]
        # It is not kept for the next start, which has yet to fetch its styles.
        return self.page(root, page.focus, call)._replace(phase=page.phase)

    def look(self) -> object:
        return (
            super().look(),
            self.player.sight.awaited,
            self.banner(),
            self._reactions.shown,
            self.log,
        )

    def due(self) -> Due:
        """The others do not wait for a dialog or a plan, so neither does this table."""
        referee = self.referee
        if referee.is_busy:
            return Due(self._work if referee.has_work else None, referee.pause, self._wake)
        is_waiting = self.player.sight.awaited not in (None, *self.player.held)
        if is_waiting and len(self.line.game.moves) < len(self.match.game.rounds) > 1:
            return Due(None, READING_MS, self._call_the_readers)
        pause = SLOW_SENDING_MS if self.line.link == SENDING else LONG_WAIT_MS * is_waiting
        return Due(None, pause * (self._overdue != self._wait), self._grow_impatient)

    def hear(self, news: News) -> None:
        if news not in (News.RETURNED, News.STORAGE):
            return super().hear(news)
        if news is News.RETURNED:
            self._reactions.shown = ()
            self.line.note()
        return self.line.catch_up()

    def _referee(self, *, is_new: bool) -> SharedReferee:
        assert self.line.match
        self.referee = referee = referee_of(self.line.state, self.line.match, SharedReferee)
        self._expect(referee)
        referee.pacing.is_catching_up = referee.is_busy and bool(referee.match.game.round.history)
        referee.on_choice.append(self._write_choice)
        referee.on_position.append(self._tell_the_others)
        if is_new and not (self.line.game.moves or referee.match.game.round.history):
            self.line.state.effects.say(tr("New game. {round}.", round=referee.match.round_title))
            perform(self.line.state, moments.DEAL)
        return referee

    def _expect(self, referee: SharedReferee) -> None:
        referee.expect(self.line.game.moves, seats.away(self.log, self.line.game))

    def _write_choice(self) -> None:
        self.line.write(is_chosen=True)
        self.player.is_mid_turn = True

    def _tell_the_others(self, _: Move | Change | None = None) -> None:
        """Once for a turn, however many moves it has. Devices on two releases may work out
        different moves, and would then wait for each other, so those tell all that they show."""
        member, player, played = self.line, self.player, self.match.game.round
        if player.is_mid_turn and (played.is_over or played.turn != last_chooser(member.game)):
            player.is_mid_turn = False
            member.tell()
        is_at_rest = not (self.referee.is_busy or player.is_mid_turn)
        if is_at_rest and len(self.log.releases) > 1 and member.with_shown() != self.log:
            member.write(is_chosen=False)
            self.state.profile.keep(self.match)
            member.tell(is_own=False)

    @property
    def _wait(self) -> object:
        return self.match.stamp, self.line.link

    def _call_the_readers(self) -> None:
        """No choice has told them that this round has begun, since the first is one of theirs."""
        member = self.line
        member.write(is_chosen=False)
        moves = (*member.game.moves, "")[: len(self.match.game.rounds)]
        member.change(with_game(self.log, member.game._replace(moves=moves)))

    def _grow_impatient(self) -> None:
        self._overdue = self._wait
        self._announce()

    def banner(self) -> Banner | None:
        is_overdue = self._wait == self._overdue != self._patient_with
        return at_the_table(self.line, self.player.sight, self.trouble(), is_overdue=is_overdue)

    def _announce(self) -> None:
        """Trouble is an alert, which announces itself."""
        shown = self.banner()
        text = shown.text if shown and not shown.is_trouble else ""
        if text and text != self._said:
            self.state.effects.say(text)
            if text == have_gone_on(self.line, self.player.sight):
                self.player.perform({"sound": "call"})
        self._said = text

    @action("noted")
    def _put_the_banner_away(self) -> None:
        if self.line.ticket.lost:
            self.line.note(lost=())
        else:
            self.line.news, self._patient_with = {}, self._overdue
        self.state.effects.ask("focus", "always")

    @action("new-game", Trait.POSITIONAL, Trait.DEALS)
    def _play_again(self) -> None:
        member, number = self.line, self.line.ticket.number + 1
        if not self.match.game.is_over:
            return
        if self.log.games[-1].number >= number:
            member.note(number=number)
        else:
            member.change(seats.again(member.with_shown()), number=number)
        self.state.close_dialog()
        self.state.effects.ask("focus", "always")

    @action("react")
    def _open_reactions(self) -> None:
        self.state.open_dialog(
            "react", Phrase("React"), lambda: self._reactions.menu(self._speaker)
        )

    @action("say")
    def _react(self, which: str) -> None:
        self.state.close_dialog()
        self._reactions.send(self._speaker, which)

    @property
    def _speaker(self) -> int:
        return self.player.scene.outlook
