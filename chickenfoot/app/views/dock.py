"""Below the board: the hand, and the buttons beside it."""

from functools import lru_cache

from chickenfoot.app.play import CHOOSING, ENDED, Phase, Play
from chickenfoot.app.state import State
from chickenfoot.app.turns import last_turn
from chickenfoot.app.views import tiles
from chickenfoot.app.views.html import Node, button, el
from chickenfoot.app.wording.narration import dead_foot, dropped_toes
from chickenfoot.app.wording.phrases import counted, number
from chickenfoot.engine import CENTER, PASS, Tile

_ROOMY_HAND = 18  # A larger hand gets smaller tiles, to leave room for the board.


def dock(state: State, play: Play) -> Node:
    has_hand = play.viewer is not None and play.phase not in ENDED
    return el(
        "div.dock",
        _hand(play) if has_hand else None,
        el("div.buttons", buttons(state, play), id="buttons"),
        id="dock",
    )


def note(play: Play) -> Node | None:
    """Below the board, where its coming and going moves neither the lines nor the hand."""
    text = play.selection.note
    if not text and play.phase not in ENDED:
        recent = play.turns[-len(play.round.hands) :]
        foot = dead_foot(play.round) or dropped_toes(play.round, recent)
        text = f"{play.drawn_note()} {foot}".strip()
    return el("p.note", text, id="note") if text else None


def buttons(state: State, play: Play) -> list[Node]:
    """Four at most on a phone. The menu offers whatever is left out."""
    phase = play.phase
    if phase in ENDED:
        # Onward is not first, where Draw was: a round often ends under a finger that is drawing.
        shown = [_button("Board" if play.shows_result else "Result", "result"), _onward(play)]
    elif phase is Phase.HANDOVER or play.viewer is None:
        shown = []
    elif phase is Phase.LINE:
        shown = _ends(play)
    else:
        label = "Pass" if play.moves[0] is PASS and phase is Phase.STUCK else "Draw"
        shown = [_button(label, "draw", "primary", is_on=phase is Phase.STUCK)]
        if play.may_skip:
            shown.append(_button("Skip ahead", "skip"))
        else:
            shown.append(_button("Hint", "hint", is_on=phase in CHOOSING))
    if not (state.is_compact or play.match.table.is_company or phase in ENDED):
        shown.append(_button("Undo", "undo", is_on=play.may_undo))
    shown.append(_button("Faces", "faces"))
    shown += [_button("View", "view")] * (not state.is_compact)
    return [*shown, _button("Menu", "menu", aria_haspopup="dialog")]


def _button(label: str, action: str, kind: str = "", *, is_on: bool = True, **more: str) -> Node:
    # Not `disabled`, which would drop the keyboard's focus.
    return button(label, action, None, kind, id=action, aria_disabled=not is_on and "true", **more)


def _onward(play: Play) -> Node:
    if play.match.is_practice:
        return button("Back to review", "review", kind="primary", id="onward")
    if play.phase is Phase.GAME_OVER:
        return button("New game", "new-game", kind="primary", id="onward")
    return button("Next round", "next-round", kind="primary", id="onward")


def _ends(play: Play) -> list[Node]:
    if not play.round.lines:
        return [button("in the center", "line", CENTER, "pick.alone", id="end-center")]
    ends = sorted({play.end_of(label) for label in play.targets(play.selection.lifted)})
    return [
        el(
            "button.button.pick" + ".alone" * (len(ends) == 1),
            el("span.spoken", "Play "),
            "on ",
            tiles.end_mark(end),
            el("span.spoken", "" if end else number(end)),
            type="button",
            id=f"end-{end}",
            data_action="end",
            data_value=end,
        )
        for end in reversed(ends)
    ]


def _hand(play: Play) -> Node:
    hand, playable, cursor = play.hand, play.playable, play.cursor
    selection, last = play.selection, last_turn(play.turns, play.viewer)
    is_choosing = play.phase in (*CHOOSING, Phase.STUCK)
    buttons = [
        _tile(
            tile,
            (tile in playable) if is_choosing else None,
            tile == cursor,
            tile == selection.lifted,
            tile in play.drawn_unasked or (last is not None and tile == last.drew),
            selection.hinted is not None and tile == selection.hinted.tile,
        )
        for tile in hand
    ]
    name = f"Your hand, {counted(len(hand), 'tile')}"
    return el(
        "div.hand",
        buttons,
        id="hand",
        role="group",
        aria_label=name,
        tabindex=-1,
        data_many=len(hand) > _ROOMY_HAND,
    )


@lru_cache(maxsize=256)
def _tile(
    tile: Tile, fits: bool | None, is_cursor: bool, is_lifted: bool, is_new: bool, is_hinted: bool
) -> Node:
    """`fits` is None while it is not this hand's turn."""
    facts = {"fits": fits, "picked up": is_lifted, "just drawn": is_new, "hinted": is_hinted}
    flag = "hint" if is_hinted else "new" if is_new else ""
    return el(
        "button.tile.upright",
        el("span.spoken", ", ".join([str(tile), *(fact for fact in facts if facts[fact])])),
        tiles.half(tile.high),
        tiles.half(tile.low),
        el("span.flag", flag, aria_hidden="true") if flag else None,
        type="button",
        id=f"hand-{tile}",
        tabindex=0 if is_cursor else -1,
        data_action="tile",
        data_value=tile,
        data_tile=tile,
        data_playable=fits is True,
        data_dim=fits is False,
        data_lifted=is_lifted,
        data_hint=is_hinted,
    )
