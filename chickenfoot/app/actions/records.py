"""Backups, and clearing the record."""

from binascii import a2b_base64
from functools import partial

from chickenfoot.app.errors import RefusedError
from chickenfoot.app.match import SLOTS, Match
from chickenfoot.app.state import Question, State, WholeChange
from chickenfoot.app.storage import backup, document
from chickenfoot.app.wording.narration import round_title
from chickenfoot.app.wording.phrases import SLOT_NAMES, counted


def export(state: State, _: str) -> None:
    _download(state, "backup", backup.write(state.profile))


def export_set_aside(state: State, _: str) -> None:
    _download(state, "set-aside", document.dump(state.profile.vault.set_aside_texts()))


def offer_import(state: State, encoded: str, size: int) -> None:
    _ask_to_import(state, backup.read(a2b_base64(encoded), size))


def _ask_to_import(state: State, found: backup.Backup) -> None:
    profile = state.profile
    if profile.vault.has_frozen:
        raise RefusedError(
            "This browser holds data from a newer version of Chicken Foot, which this one will not "
            "replace. Import the file in the newer version. Nothing was changed."
        )

    def replace() -> None:
        state.whole_change = WholeChange(profile.checkpoint(), "The backup was not imported")
        profile.replace(found.matches, found.stats, found.settings)
        state.show("start")
        state.notice = "The backup was imported."

    details = [
        f"{SLOT_NAMES[slot]}: {_describe(profile.matches.get(slot))} here, "
        f"{_describe(found.matches.get(slot))} in the file."
        for slot in SLOTS
        if slot in profile.matches or slot in found.matches
    ]
    details.append(
        f"Your record: {counted(profile.stats.games, 'game')} here, "
        f"{counted(found.stats.games, 'game')} in the file."
    )
    if found.damaged_past:
        details.append(
            f"The moves of {counted(found.damaged_past, 'past game')} in the file are damaged, "
            "and cannot be reviewed. Every result still counts."
        )
    details.append("The file will replace all of that, and your settings.")
    parts, again = (*SLOTS, "stats"), partial(_ask_to_import, state, found)
    state.ask(Question("Import this backup?", details, "Replace", replace, True, parts, again))


def clear_stats(state: State, _: str) -> None:
    def clear() -> None:
        state.whole_change = WholeChange(state.profile.checkpoint(), "The record was not cleared")
        state.profile.clear_stats()
        state.show("stats")
        state.notice = "The record was cleared."

    details = [
        f"This erases the results of {counted(state.profile.stats.games, 'game')} and your daily "
        "streak. Games in progress and settings stay."
    ]
    again = partial(clear_stats, state, "")
    state.ask(Question("Clear the record?", details, "Clear it", clear, True, ("stats",), again))


def _describe(match: Match | None) -> str:
    if not match:
        return "none"
    return "finished" if match.game.is_over else round_title(match).lower()


def _download(state: State, kind: str, text: str) -> None:
    name = f"chickenfoot-{kind}-{state.profile.today}.json"
    state.effects.ask("download", {"name": name, "text": text})
    state.notice = f"Downloading {name}."
