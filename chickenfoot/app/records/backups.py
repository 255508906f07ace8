"""Exporting and importing a backup."""

from binascii import a2b_base64
from functools import partial

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.pad import Pad
from chickenfoot.app.model.slots import SLOTS
from chickenfoot.app.session.saving import erasure
from chickenfoot.app.session.state import Question, State, WholeChange
from chickenfoot.app.storage import backup, document
from chickenfoot.app.storage.holdings import RECORD_PARTS
from chickenfoot.app.storage.parts import PAD
from chickenfoot.games import TITLES
from chickenfoot.phrases import counted


@action("export", Trait.ANSWERS)
def export(state: State) -> None:
    _download(state, "backup", backup.write(state.profile))


@action("export-set-aside")
def export_set_aside(state: State) -> None:
    _download(state, "set-aside", document.dump(state.profile.store.set_aside_texts()))


@action("backup")
def open_dialog(state: State) -> None:
    state.open_dialog("backup", "Backup", lambda: _dialog(state))


@action("persist")
def ask_to_persist(state: State) -> None:
    state.effects.ask("persist", "aloud")


def offer_import(state: State, encoded: str, size: int) -> None:
    _ask_to_import(state, backup.read(a2b_base64(encoded), size))


def _ask_to_import(state: State, found: backup.Backup) -> None:
    profile = state.profile
    if profile.store.has_frozen:
        raise RefusedError(
            "This browser holds data from a newer version of Chicken Foot, which this one will not "
            "replace. Import the file in the newer version. Nothing was changed."
        )

    def replace() -> None:
        state.whole_change = WholeChange(profile.checkpoint(), "The backup was not imported")
        profile.replace(found.holdings)
        state.go_home()
        state.notice = "The backup was imported."

    here, there = profile.matches, found.holdings.matches
    details = [
        f"Your {slot.title}: {_describe(here.get(slot))} here, "
        f"{_describe(there.get(slot))} in the file."
        for slot in SLOTS.values()
        if slot in here or slot in there
    ]
    details.append(
        f"Your record: {counted(profile.games_counted, 'game')} here, "
        f"{counted(found.holdings.games_counted, 'game')} in the file."
    )
    puzzles = [
        sum(len(one.notebook(g).puzzles) for g in TITLES) for one in (profile, found.holdings)
    ]
    if any(puzzles):
        details.append(f"Your puzzles: {puzzles[0]} here, {puzzles[1]} in the file.")
    trophies = [len(one.shelf.earned) for one in (profile, found.holdings)]
    if any(trophies):
        details.append(f"Your trophies: {trophies[0]} here, {trophies[1]} in the file.")
    if any(streaks := [one.streak.on(profile.today) for one in (profile, found.holdings)]):
        days = [counted(one, "day") for one in streaks]
        details.append(f"Your streak: {days[0]} here, {days[1]} in the file.")
    if any(pads := (profile.pad, found.holdings.pad)):
        details.append(
            f"Your score pad: {_describe(pads[0])} here, {_describe(pads[1])} in the file."
        )
    if found.damaged_past:
        details.append(
            f"The moves of {counted(found.damaged_past, 'past game')} in the file are damaged, "
            "and cannot be reviewed. Every result still counts."
        )
    details.append("The file will replace all of that, your family’s names and your settings.")
    parts, again = (*SLOTS, *RECORD_PARTS, PAD), partial(_ask_to_import, state, found)
    state.ask(Question("Import this backup?", details, "Replace", replace, True, parts, again))


def _dialog(state: State) -> list[Node]:
    pick = el("input", type="file", accept=".json,application/json", data_change="import")
    damaged = state.profile.store.set_aside_texts()
    return [
        el(
            "p",
            "Your games, score pad, stats, trophies, puzzles and settings are kept in this browser "
            "and nowhere else. A backup is one file with all of them, to keep safe or take to "
            "another device.",
        ),
        *([el("p", erasure(state))] if state.erases_idle_sites else []),
        el(
            "div.entries.single",
            button("Export a backup", "export", kind="primary"),
            el("label.button.file", "Import a backup", pick),
            button("Ask the browser to keep my games", "persist"),
            button("Download data that was set aside", "export-set-aside") if damaged else None,
        ),
    ]


def _describe(kept: Match | Pad | None) -> str:
    if not kept:
        return "none"
    is_over = kept.is_over if isinstance(kept, Pad) else kept.game.is_over
    return "finished" if is_over else kept.round_title.lower()


def _download(state: State, kind: str, text: str) -> None:
    name = f"chickenfoot-{kind}-{state.profile.today}.json"
    state.effects.ask("download", {"name": name, "text": text})
    state.notice = f"Downloading {name}."
