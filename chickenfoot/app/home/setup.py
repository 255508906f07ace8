"""Setting a game up: the table that Play deals, and the family's for playing together."""

from functools import partial

from chickenfoot.app.forms.sheet import SetupSheet
from chickenfoot.app.home import starting
from chickenfoot.app.home.fetching import together
from chickenfoot.app.home.start import continue_button
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Child, Node, button, el, radios, switch
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.setup import Setup
from chickenfoot.app.session.state import State
from chickenfoot.games import TITLES
from chickenfoot.language import Phrase, tr, tr_n


class OwnTable(SetupSheet):
    name, title, verb = "setup", Phrase("Your table"), Phrase("Play")

    @property
    def setup(self) -> Setup:
        return self.state.settings.setup(self.game)

    def keep(self, setup: Setup) -> None:
        self.state.settings.setups[self.game] = setup

    @property
    def most(self) -> int:
        return self.setup.rules.table_sizes[-1]

    def beside_people(self) -> Child:
        if not self.table.is_company:
            return None
        about = tr("Everybody may see them, so nobody passes the device. For small children.")
        label = el("span", el("b", tr("Open hands")), el("small", f" {about}"))
        return switch(label, "open-hands", self.table.has_open_hands, "open-hands")

    def check(self) -> None:
        count = len(self.table.seats)
        if count < 2:
            raise RefusedError(tr("Add somebody to play against."))
        if count > self.most:  # The family's seats are the same for every game.
            limit = tr_n(
                "{game} is for at most {count} player.",
                "{game} is for at most {count} players.",
                self.most,
                game=TITLES[self.game](),
            )
            remedy = tr_n("Remove {count} seat.", "Remove {count} seats.", count - self.most)
            raise RefusedError(f"{limit} {remedy}")
        super().check()
        self.table.check()

    def start(self) -> None:
        starting.start(self.state, Match.new(self.table))

    @action("open-hands")
    def _set_open_hands(self, change: str) -> None:
        self.state.profile.keep_family(self.family._replace(has_open_hands=change.endswith("=on")))


class Together(OwnTable):
    """The same sheet with the family's seats, so that a family night leaves one's own alone."""

    name, title, fewest_people = "family", Phrase("Play together"), 2

    @property
    def setup(self) -> Setup:
        return super().setup._replace(seats=self.family.seats)

    def keep(self, setup: Setup) -> None:
        if setup.seats == self.family.seats:
            super().keep(setup._replace(seats=super().setup.seats))
        else:
            self.state.profile.keep_family(self.family._replace(seats=setup.seats))

    def above(self) -> Child:
        """The other choice stays marked while its sheet is being fetched."""
        state = self.state
        return _ways_together(
            state, self.game, state.settings["devices"] if state.once_loaded else "one"
        )

    def check(self) -> None:
        if not self.table.is_company:
            raise RefusedError(tr("Add two or more people to play."))
        super().check()


def _ways_together(state: State, game: str, devices: str) -> list[Node]:
    """A shared table is here after its game too, since the others may play again."""
    matches = (one for one in state.profile.matches.values() if one.slot.game == game)
    kept = (one for one in matches if one.table.is_company and (one.is_going or one.ticket))
    # For translators: the choices under tr("Play on"), side by side on a phone.
    places = {"one": tr("This device"), "own": tr("Everyone’s own")}
    return [
        *(continue_button(one, "") for one in kept),
        radios(tr("Play on"), "devices", "devices", places, devices),
        button(tr("I have an invitation"), "invitation", kind="link", aria_haspopup="dialog"),
    ]


@action("setup")
def open_own(state: State) -> None:
    state.show(OwnTable(state, state.screen.game))


@action("family")
def open_together(state: State) -> None:
    settings, profile = state.settings, state.profile
    if settings.company:
        profile.keep_family(profile.family.joined_by(settings.company))
        settings.company = ()
    game = state.screen.game
    if settings["devices"] == "own":
        above = partial(_ways_together, state, game, "own")
        together(state, lambda ways: ways.set_up(state, game, above))
    else:
        state.show(Together(state, game))


@action("devices")
def choose_devices(state: State, change: str) -> None:
    state.settings.choose("devices", change.partition("=")[2])
    open_together(state)


@action("new-game", Trait.POSITIONAL, Trait.DEALS)
def new_game(state: State) -> None:
    """Deal at the table that is on screen. One that cannot be dealt is opened, to be mended."""
    match, sheet = state.screen.match, OwnTable(state, state.screen.game)
    if match and not (match.deal_day or match.challenges or match.is_practice):
        starting.start(state, Match.new(match.table))
        return
    try:
        sheet.play()
    except RefusedError:
        state.show(sheet)
        raise
