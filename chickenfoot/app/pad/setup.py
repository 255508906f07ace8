"""Starting a sheet."""

from chickenfoot.app.forms.sheet import SetupSheet
from chickenfoot.app.kit.actions import action
from chickenfoot.app.kit.dates import in_figures
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Child, el, radios
from chickenfoot.app.model import links
from chickenfoot.app.model.pad import PLAYERS, Pad
from chickenfoot.app.model.setup import Setup
from chickenfoot.app.model.table import Table
from chickenfoot.app.pad import telling
from chickenfoot.app.pad.screen import PadScreen
from chickenfoot.app.session.state import Question, State
from chickenfoot.app.storage.parts import PAD
from chickenfoot.games import POSTERS, standard
from chickenfoot.language import Phrase, tr, tr_in


class PadSetup(SetupSheet):
    name, title, verb = "pad-setup", Phrase("Score pad"), Phrase("Start the sheet")
    has_real_tiles = True
    keeps_awake, fewest_people, has_computers = True, PLAYERS[0], False

    def __init__(self, state: State, game: str) -> None:
        super().__init__(state, game)
        if not self.group and (people := tuple(s for s in self.family.seats if not s.level)):
            self.seat(people)

    @property
    def setup(self) -> Setup:
        """Until any are chosen here, the last sheet's rules. Real tiles have rules of their own."""
        pad = self.state.profile.pad
        rules = pad.rules if pad and pad.rules.game == self.game else standard(self.game)
        setup = self.state.settings.pad_setups.get(self.game) or Setup.of(rules)
        return setup._replace(seats=self.family.scorers)

    def keep(self, setup: Setup) -> None:
        if setup.seats == self.family.scorers:
            self.state.settings.pad_setups[self.game] = setup._replace(seats=())
        else:
            self.state.profile.keep_family(self.family._replace(scorers=setup.seats))

    @property
    def most(self) -> int:
        return PLAYERS[-1]

    @property
    def table(self) -> Table:
        return Table(self.setup.rules.fitted(len(self.setup.seats)), self.setup.seats)

    def above(self) -> Child:
        tabs = {game: poster.tab() for game, poster in POSTERS.items()}
        return radios(tr_in("kind of game", "Game"), "pick-game", "game", tabs, self.game)

    def beside_people(self) -> Child:
        return el("p.quiet.small", tr("List them as they sit, from the one who leads first."))

    def check(self) -> None:
        self._sheet()
        super().check()

    @action("pick-game")
    def _pick_game(self, change: str) -> None:
        if (game := change.partition("=")[2]) in POSTERS:
            self.game = game

    def _sheet(self) -> Pad:
        if len(self.group) < PLAYERS[0]:
            raise RefusedError(tr("Add two or more people to keep score for."))
        named = zip(self.group, self.table.names(), strict=True)
        players = tuple(seat._replace(name=name) for seat, name in named)
        return Pad.new(self.setup.rules, players, self.state.profile.today)

    def start(self) -> None:
        state, pad, old = self.state, self._sheet(), self.state.profile.pad

        def begin() -> None:
            state.profile.keep_pad(pad)
            state.show(PadScreen(state))
            state.effects.say(telling.position(pad))

        if old and (old.is_ended or not old.is_over) and not old.is_untouched:
            details, yes = [_loss(old)], tr("Start the new sheet")
            asked, again = tr("Start a new sheet?"), self.start
            state.ask(Question(asked, details, yes, begin, False, (PAD,), again))
        else:
            begin()


def _loss(pad: Pad) -> str:
    if not (total := pad.rules.round_count):
        return tr(
            "The sheet of {day}, in round {number}, will be lost.",
            day=in_figures(pad.day),
            number=pad.round,
        )
    return tr(
        "The sheet of {day}, in round {number} of {total}, will be lost.",
        day=in_figures(pad.day),
        number=pad.round,
        total=total,
    )


def open_pad(state: State) -> None:
    """Its link goes into the address, so that a reload comes back to it."""
    game = state.screen.game
    state.go_home()
    state.show(PadScreen(state) if state.profile.pad else PadSetup(state, game))
    state.set_link(links.PAD)


def new_sheet(state: State) -> None:
    if isinstance(state.screen, PadScreen):
        state.show_over(PadSetup(state, state.screen.game))
