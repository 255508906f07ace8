"""Everything that a player can do, by the name in a control's `data-action`."""

from collections.abc import Callable

from chickenfoot.app.actions import games, house, interface, records, review, turn
from chickenfoot.app.play import Play
from chickenfoot.app.state import State

_DIALOGS = ("settings", "help", "keys", "backup", "code")
_TABLE_DIALOGS = ("menu", "share", "scores")

_ANYWHERE: dict[str, Callable[[State, str], None]] = {
    "home": lambda state, _: state.show("start"),
    "house": lambda state, _: state.show("house"),
    "stats": lambda state, _: state.show("stats"),
    "faces": lambda state, _: interface.toggle(state, "faces"),
    "view": lambda state, _: interface.toggle(state, "view"),
    "sound": lambda state, _: interface.toggle(state, "sound"),
    "camera": lambda state, way: state.effects.ask("camera", way),
    "persist": lambda state, _: state.effects.ask("persist", "aloud"),
    "set": interface.choose,
    "close": lambda state, _: state.close_dialog(),
    "backdrop": interface.tap_backdrop,
    "confirm": interface.confirm,
    "dismiss": interface.dismiss,
    "stats-table": interface.pick_stats_table,
    "new-game": games.new_game,
    "continue": games.continue_game,
    "last-result": games.continue_game,
    "daily": games.daily_game,
    "open-code": games.open_code,
    "rule": house.set_rule,
    "seat-kind": house.set_seat_kind,
    "seat-name": house.set_seat_name,
    "add-seat": house.add_seat,
    "remove-seat": house.remove_seat,
    "export": records.export,
    "export-set-aside": records.export_set_aside,
    "clear-stats": records.clear_stats,
    "review-past": review.review_past,
    "review-change": review.change,
    "step": review.step,
    "try-again": review.try_again,
    "leave-review": review.leave,
}

_AT_THE_TABLE: dict[str, Callable[[State, Play, str], None]] = {
    "tile": turn.take_tile,
    "drag": turn.drag_tile,
    "put-back": turn.put_back,
    "line": turn.pick_line,
    "end": turn.pick_end,
    "cursor": turn.move_cursor,
    "draw": turn.draw,
    "hurry": turn.hurry,
    "skip": turn.skip_ahead,
    "reveal": turn.reveal_hand,
    "next-round": turn.next_round,
    "undo": turn.undo,
    "replay-round": turn.replay_round,
    "hint": turn.ask_hint,
    "read": turn.read_out,
    "result": turn.toggle_result,
    "deal": turn.show_deal,
    "tip": turn.close_tip,
    "replay-game": games.replay_game,
    "copy": games.copy,
    "review": review.review,
}

# All else waits until a question has been answered.
_DURING_A_QUESTION = ("close", "backdrop", "confirm", "export", "dismiss", "set")


def perform(state: State, action: str, value: str) -> None:
    if state.question and action not in _DURING_A_QUESTION:
        return
    if state.dialog == "menu" and action in ("hint", "undo", "view"):
        state.dialog = None
    play = state.play if state.screen == "play" else None
    if action in _DIALOGS or (play and action in _TABLE_DIALOGS):
        state.dialog = action
    elif action in _ANYWHERE:
        _ANYWHERE[action](state, value)
    elif play and action in _AT_THE_TABLE:
        _AT_THE_TABLE[action](state, play, value)
