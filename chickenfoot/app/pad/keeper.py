"""A sheet on screen: it saves each change at once, and holds the cell that is being filled in."""

from typing import Any

from chickenfoot.app.model.pad import Pad
from chickenfoot.app.pad import telling
from chickenfoot.app.pad.entry import Entry
from chickenfoot.app.session.state import News, Screen, State
from chickenfoot.games.words import Words
from chickenfoot.language import tr

ENTRY_DIALOG = "entry"


class Keeper(Screen):
    keeps_awake, way_back = True, "home"

    def __init__(self, state: State) -> None:
        assert state.profile.pad
        super().__init__(state, state.profile.pad.rules.game)
        self.pad = state.profile.pad
        self.last_entry: Entry | None = None  # It outlasts its dialog, in case that was a slip.

    @property
    def entry(self) -> Entry | None:
        return self.last_entry if self.state.has_dialog(ENTRY_DIALOG) else None

    def words(self) -> Words[Any]:
        return self.pad.ranking().words

    def controls(self) -> tuple[object, object]:
        return None, self.pad.revision

    def keep(self, pad: Pad, news: str = "") -> None:
        state, before = self.state, self.pad
        self.pad = state.profile.keep_pad(pad)
        state.effects.say(news)
        if (pad.round, pad.is_over) == (before.round, before.is_over):
            return
        state.effects.say(f"{', '.join(telling.standings(pad))}.")
        state.effects.say(telling.position(pad))
        if pad.is_over:
            state.close_dialog()
            state.effects.ask("focus", "#sheet-title")
            if state.settings.is_on("sound"):
                state.effects.ask("sound", "out")
        if state.settings.first_time("persist"):
            state.effects.ask("persist", "quietly")

    def hear(self, news: News) -> None:
        state, stored = self.state, self.state.profile.pad
        if news not in (News.RETURNED, News.STORAGE) or stored is self.pad:
            return
        if stored:
            entry, self.pad, self.game = self.entry, stored, stored.rules.game
            if entry and entry.is_untouched_in(stored):
                entry.pad = stored
                return
            self.last_entry = None
            state.close_dialog()
        else:
            state.go_home()
        state.notice = tr("The score pad was changed in another tab, and this one has caught up.")
