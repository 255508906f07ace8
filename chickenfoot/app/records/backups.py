"""Exporting and importing a backup."""

from binascii import a2b_base64
from collections.abc import Iterable, Iterator
from functools import partial

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.errors import RefusedError
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.match import Match, round_reached
from chickenfoot.app.model.pad import Pad
from chickenfoot.app.model.slots import SLOTS
from chickenfoot.app.session.saving import erasure
from chickenfoot.app.session.state import Question, State, WholeChange
from chickenfoot.app.storage import backup, document
from chickenfoot.app.storage.holdings import RECORD_PARTS, Holdings
from chickenfoot.app.storage.parts import PAD
from chickenfoot.games import TITLES
from chickenfoot.language import Phrase, tr, tr_in, tr_n


@action("export", Trait.ANSWERS)
def export(state: State) -> None:
    # For translators: this and the next are names of files. Use no spaces.
    name = tr("chickenfoot-backup-{date}.json", date=state.profile.today)
    _download(state, name, backup.write(state.profile))


@action("export-set-aside")
def export_set_aside(state: State) -> None:
    name = tr("chickenfoot-set-aside-{date}.json", date=state.profile.today)
    _download(state, name, document.dump(state.profile.store.set_aside_texts()))


@action("backup")
def open_dialog(state: State) -> None:
    state.open_dialog("backup", Phrase("Backup"), lambda: _dialog(state))


@action("persist")
def ask_to_persist(state: State) -> None:
    state.effects.ask("persist", "aloud")


def offer_import(state: State, encoded: str, size: int) -> None:
    _ask_to_import(state, backup.read(a2b_base64(encoded), size))


def _ask_to_import(state: State, found: backup.Backup) -> None:
    profile = state.profile
    if profile.store.has_frozen:
        raise RefusedError(
            tr(
                "This browser holds data from a newer version of Chicken Foot, which this one will "
                "not replace. Import the file in the newer version. Nothing was changed."
            )
        )

    def replace() -> None:
        state.whole_change = WholeChange(profile.checkpoint(), tr("The backup was not imported"))
        profile.replace(found.holdings)
        state.go_home()
        state.notice = tr("The backup was imported.")

    details = [*_comparison((profile, found.holdings), profile.today)]
    if found.damaged_past:
        details.append(
            tr_n(
                "The moves of {count} past game in the file are damaged, "
                "and cannot be reviewed. Every result still counts.",
                "The moves of {count} past games in the file are damaged, "
                "and cannot be reviewed. Every result still counts.",
                found.damaged_past,
            )
        )
    details.append(tr("The file will replace all of that, your family’s names and your settings."))
    parts, again = (*SLOTS, *RECORD_PARTS, PAD), partial(_ask_to_import, state, found)
    asked, yes = tr("Import this backup?"), tr("Replace")
    state.ask(Question(asked, details, yes, replace, True, parts, again))


def _comparison(both: tuple[Holdings, Holdings], today: str) -> Iterator[str]:
    """Of what is here with what is in the file."""
    for slot in SLOTS.values():
        if any(matches := [one.matches.get(slot) for one in both]):
            # For translators: {title} is such as "daily game".
            yield _side_by_side(tr("Your {title}", title=slot.title), map(_describe, matches))
    games = (tr_n("{count} game", "{count} games", one.games_counted) for one in both)
    yield _side_by_side(tr("Your record"), games)
    if any(puzzles := [sum(len(one.notebook(game).puzzles) for game in TITLES) for one in both]):
        yield _side_by_side(tr("Your puzzles"), puzzles)
    if any(trophies := [len(one.shelf.earned) for one in both]):
        yield _side_by_side(tr("Your trophies"), trophies)
    if any(streaks := [one.streak.on(today) for one in both]):
        days = (tr_n("{count} day", "{count} days", streak) for streak in streaks)
        yield _side_by_side(tr("Your streak"), days)
    if any(pads := [one.pad for one in both]):
        yield _side_by_side(tr("Your score pad"), map(_describe, pads))


def _side_by_side(heading: str, amounts: Iterable[object]) -> str:
    here, there = amounts
    # For translators: as in "Your record: 2 games here, 3 games in the file."
    return tr(
        "{heading}: {here} here, {there} in the file.", heading=heading, here=here, there=there
    )


def _dialog(state: State) -> list[Node]:
    pick = el("input", type="file", accept=".json,application/json", data_change="import")
    damaged = state.profile.store.set_aside_texts()
    return [
        el(
            "p",
            tr(
                "Your games, score pad, stats, trophies, puzzles and settings are kept in this "
                "browser and nowhere else. A backup is one file with all of them, to keep safe or "
                "take to another device."
            ),
        ),
        *([el("p", erasure(state))] if state.erases_idle_sites else []),
        el(
            "div.entries.single",
            button(tr("Export a backup"), "export", kind="primary"),
            el("label.button.file", tr("Import a backup"), pick),
            button(tr("Ask the browser to keep my games"), "persist"),
            button(tr("Download data that was set aside"), "export-set-aside") if damaged else None,
        ),
    ]


def _describe(kept: Match | Pad | None) -> str:
    if not kept:
        # For translators: these say how far a saved game or score pad has got, in a comparison.
        return tr_in("saved game", "none")
    if kept.is_over if isinstance(kept, Pad) else kept.game.is_over:
        return tr_in("saved game", "finished")
    if isinstance(kept, Pad):
        return round_reached(kept.round, kept.rules)
    if kept.is_gathering:
        return tr_in("saved game", "not begun")
    return round_reached(len(kept.game.rounds), kept.game.rules)


def _download(state: State, name: str, text: str) -> None:
    state.effects.ask("download", {"name": name, "text": text})
    state.notice = tr("Downloading {file}.", file=name)
