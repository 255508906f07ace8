"""The few things that a person's bird can say. They go beside the log, and are never sent again."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.play.player import perform
from chickenfoot.app.together import messages
from chickenfoot.app.together.log import choices
from chickenfoot.app.together.member import Member
from chickenfoot.app.together.messages import Reaction
from chickenfoot.language import Phrase, tr

SAYINGS = {
    # For translators: what a person can call out to the table, in a small bubble.
    "nice": (Phrase("Nice one!"), "glad"),
    "ouch": (Phrase("Ouch!"), "glum"),
    "ha": (Phrase("Ha ha!"), "glad"),
    "close": (Phrase("So close!"), "glum"),
    "thanks": (Phrase("Thank you!"), "glad"),
    "soon": (Phrase("Back soon"), ""),
}
_MOST_SHOWN = 3
_LEEWAY = 16  # In moves, for a reaction that crosses a long turn.


class Reactions:
    """Each person has one for each move, which bounds the traffic and makes a replay harmless."""

    def __init__(self, member: Member) -> None:
        self._member = member
        self._latest: dict[str, tuple[int, int]] = {}
        self.shown: tuple[Reaction, ...] = ()
        member.on_reaction = self._hear

    def menu(self, seat: int) -> list[Node]:
        bird = self._member.game.table.birds()[seat]
        if not self._is_new(self._reaction(seat, "")):
            return [
                el("p", tr("Your bird has had its say. It can speak again after the next move."))
            ]
        entries = [
            button([tiles.bird(bird, mood), el("span", words())], "say", which)
            for which, (words, mood) in SAYINGS.items()
        ]
        return [el("div.entries.sayings", entries)]

    def send(self, seat: int, which: str) -> None:
        if which in SAYINGS and self._is_new(reaction := self._reaction(seat, which)):
            self._hear(reaction)
            if self._member.link:
                self._member.state.effects.ask("aside", messages.write(reaction))

    def view(self, *, is_under_a_banner: bool) -> Node:
        """Each fades by itself. A screen reader has it from the announcer."""
        bubbles = []
        for person, which, (number, count) in self.shown:
            (words, mood), (name, bird) = SAYINGS[which], self._who(person)
            said = el("span", el("small", name), el("b", words()))
            key = f"said-{person}-{number}-{count}"
            bubbles.append(el("p.reaction", tiles.bird(bird, mood), said, id=key))
        return el(
            "div.reactions",
            bubbles,
            id="reactions",
            aria_hidden="true",
            data_lowered=is_under_a_banner,
        )

    @property
    def _moment(self) -> tuple[int, int]:
        game = self._member.ticket.log.games[-1]
        return game.number, choices(game)

    def _reaction(self, seat: int, which: str) -> Reaction:
        return Reaction(self._member.game.people[seat], which, self._moment)

    def _who(self, person: str) -> tuple[str, str]:
        game = self._member.game
        seat = game.people.index(person)
        return game.table.shown_names()[seat], game.table.birds()[seat]

    def _is_new(self, reaction: Reaction) -> bool:
        return reaction.moment > self._latest.get(reaction.person, (0, 0))

    def _hear(self, reaction: Reaction) -> None:
        member, (number, count) = self._member, reaction.moment
        if not (member.match and member.match.held and member.ticket.number):
            return
        is_known = reaction.which in SAYINGS and reaction.person in filter(None, member.game.people)
        is_timely = number == self._moment[0] and abs(count - self._moment[1]) <= _LEEWAY
        if is_known and is_timely and self._is_new(reaction):
            self._latest[reaction.person] = reaction.moment
            self.shown = (*self.shown, reaction)[-_MOST_SHOWN:]
            state, (name, _) = member.state, self._who(reaction.person)
            state.effects.say(
                tr("{name} says: {saying}", name=name, saying=SAYINGS[reaction.which][0]())
            )
            perform(state, {"sound": "chirp"})
