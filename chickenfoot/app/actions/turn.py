"""What a person does on their turn."""

from chickenfoot.app.play import CHOOSING, ENDED, ON_TURN, Phase, Play
from chickenfoot.app.slices import Job
from chickenfoot.app.state import Question, State
from chickenfoot.app.wording import narration
from chickenfoot.app.wording.phrases import counted, listed, number
from chickenfoot.engine import Move, Tile

_HELPED = "This game now counts as helped."
_PAUSE = "Pause for a second, then press again."


def take_tile(state: State, play: Play, text: str) -> None:
    tile = _fitting_tile(state, play, text)
    if not tile:
        return
    targets, confirms = play.targets(tile), state.settings.is_on("confirm")
    is_all_the_same = len({play.end_of(label) for label in targets}) == 1
    is_decided = len(targets) == 1 or (is_all_the_same and state.settings.is_on("auto_line"))
    is_lifted = play.selection.lifted == tile
    if is_decided and (is_lifted or not confirms):
        play.make(Move(tile, _preferred(play, tile, targets)))
    elif not is_lifted:
        _lift(state, play, tile)
    elif not state.is_double_tap:
        put_back(state, play, "")


def drag_tile(state: State, play: Play, text: str) -> None:
    if tile := _fitting_tile(state, play, text):
        _lift(state, play, tile)


def put_back(state: State, play: Play, _: str) -> None:
    if play.selection.lifted:
        state.effects.say(f"{play.selection.lifted} put back.")
        state.effects.ask("focus", "always")
    play.selection.lifted = play.selection.line = None
    play.selection.note = play.tip = ""


def pick_line(state: State, play: Play, label: str) -> None:
    tile = play.selection.lifted
    line = next((line for line in play.round.lines if line.label == label), None)
    if tile and label in play.targets(tile):
        play.make(Move(tile, label))
    elif play.phase is Phase.WAIT:
        hurry(state, play, "")
    elif line and play.phase in ON_TURN:
        advice = f"Pick a glowing line for {tile}." if tile else "Pick a tile first."
        described = narration.describe_line(line, has_labels=state.settings.has_labels)
        tell(state, play, f"{described}. {_stuck_advice(play) or advice}")


def pick_end(_: State, play: Play, end: str) -> None:
    tile = play.selection.lifted
    labels = [label for label in play.targets(tile) if str(play.end_of(label)) == end]
    if tile and labels:
        play.make(Move(tile, _preferred(play, tile, labels)))


def move_cursor(state: State, play: Play, direction: str) -> None:
    """Sideways goes tile by tile; up and down go between the tiles that fit."""
    selection, hand = play.selection, play.hand
    step = {"left": -1, "up": -1, "here": 0}.get(direction, 1)
    if selection.lifted and selection.line:
        labels = play.targets(selection.lifted)
        place = {"home": 0, "end": -1}.get(direction, labels.index(selection.line) + step)
        selection.line = labels[place % len(labels)]
        state.effects.reveal([f"line-{selection.line}"])
    elif cursor := play.cursor:
        stops = (play.playable or hand) if direction in ("up", "down") else hand
        start = hand.index(cursor)
        onward = (hand[(start + step * n) % len(hand)] for n in range(1, len(hand) + 1))
        ends = {"home": hand[0], "end": hand[-1]}
        selection.cursor = ends.get(direction) or next(tile for tile in onward if tile in stops)
        state.effects.reveal([f"hand-{selection.cursor}"])
    state.effects.ask("focus", "always")


def draw(state: State, play: Play, _: str) -> None:
    if play.phase is Phase.STUCK:
        play.make(play.moves[0])
    elif play.phase in CHOOSING:
        tell(state, play, "You have a tile that fits, so you must play.")
    else:
        hurry(state, play, "")


def hurry(_: State, play: Play, __: str) -> None:
    if play.phase is Phase.WAIT:
        play.pacing.is_hurried, play.pacing.is_following = True, False


def ask_for_a_pause(state: State, play: Play) -> None:
    if play.selection.note != _PAUSE:
        tell(state, play, _PAUSE)


def skip_ahead(_: State, play: Play, __: str) -> None:
    if play.may_skip:
        play.pacing.skipping.add(play.round.turn)
        play.pacing.is_hurried = True
        play.make(play.moves[0])


def reveal_hand(_: State, play: Play, __: str) -> None:
    if play.phase is Phase.HANDOVER:
        play.viewer = play.round.turn
        play.begin()


def next_round(state: State, play: Play, _: str) -> None:
    if play.phase is Phase.ROUND_OVER and not play.match.is_practice:
        play.match.next_round()
        state.effects.say(f"{narration.round_title(play.match)}.")
        _resume(state, play)


def undo(state: State, play: Play, _: str) -> None:
    match, you = play.match, play.match.table.you
    step = match.last_choice(you) if you is not None and play.may_undo else None
    if step is None:
        reason = "Undo is off in company." if you is None else "There is nothing to undo."
        tell(state, play, reason)
        return
    history = play.round.history
    is_slip = history[-1].seat == you and history[-1].move.tile and not play.round.is_over
    step = len(history) - 1 if is_slip else step
    note = narration.undone(play.round, step, has_labels=state.settings.has_labels)
    if not is_slip:
        note = f"{note} {_mark_helped(play)}".strip()
    match.rewind(step)
    state.effects.say(note)
    _resume(state, play)
    play.selection.note = note


def replay_round(state: State, play: Play, _: str) -> None:
    def replay() -> None:
        _mark_helped(play)
        play.match.rewind(0)
        state.show("play")
        _resume(state, play)

    if play.phase is Phase.ROUND_OVER:
        details = ["This round’s scores will be replaced, and the game will count as helped."]
        state.ask(Question("Play this deal again?", details, "Play it again", replay))


def ask_hint(state: State, play: Play, _: str) -> None:
    if advice := _stuck_advice(play):
        tell(state, play, advice)
    elif play.phase in CHOOSING:
        from chickenfoot.coach.hint import hint  # Loaded on first use, for a quicker start.

        if not play.selection.hint:
            play.selection.hint = Job(hint(play.round.observe(play.round.turn)))
        play.selection.note = "Thinking…"
        work_on_hint(state, play)
    else:
        hurry(state, play, "")


def work_on_hint(state: State, play: Play) -> None:
    selection = play.selection
    if selection.hint and not selection.hint.is_done:
        selection.hint.advance()
    if selection.hint and (move := selection.hinted):
        selection.cursor, selection.lifted, selection.line = move.tile, None, None
        where = narration.place(play.round, move, has_labels=state.settings.has_labels)
        advice = f"Play {move.tile} {where}: it {selection.hint.answer.reason}."
        tell(state, play, f"{advice} {_mark_helped(play)}".strip())
        play.save()
        state.effects.reveal([f"hand-{move.tile}", f"line-{move.line}"])
        state.effects.ask("focus", "always")


def read_out(state: State, play: Play, topic: str) -> None:
    match, turns = play.match, play.turns
    fitting = ", ".join(map(str, play.playable))
    hand = f"{counted(len(play.hand), 'tile')}: {', '.join(map(str, play.hand))}."
    recent = " ".join(play.tell(turn) for turn in turns[-len(match.table.seats) :])
    answers = {
        "ends": narration.open_ends(play.round),
        "hand": (hand + f" Fitting: {fitting}." * bool(fitting)) if play.hand else "No hand shows.",
        "counts": narration.tile_counts(match),
        "scores": f"{narration.round_title(match)}. {narration.totals(match)}",
        "moves": recent or "Nobody has moved yet.",
    }
    tell(state, play, answers.get(topic, ""))


def toggle_result(_: State, play: Play, __: str) -> None:
    play.shows_result = not play.shows_result


def show_deal(state: State, play: Play, _: str) -> None:
    if play.phase in ENDED:
        state.dialog = "deal"


def close_tip(state: State, play: Play, value: str) -> None:
    play.tip = ""
    state.settings.choose("tips", value)


def tell(state: State, play: Play, note: str) -> None:
    play.selection.note = note
    state.effects.say(note)


def _fitting_tile(state: State, play: Play, text: str) -> Tile | None:
    """The tile in hand that `text` names, if it can be played. If not, says why."""
    tile = next((tile for tile in play.hand if str(tile) == text), None)
    if not tile or play.phase not in ON_TURN:
        hurry(state, play, "")
        return None
    play.selection.cursor = tile
    if play.targets(tile):
        return tile
    play.selection.lifted = play.selection.line = None
    tell(state, play, f"{narration.misfit(play.round, tile)} {_stuck_advice(play)}".strip())
    return None


def _stuck_advice(play: Play) -> str:
    return f"Nothing fits, so {play.moves[0]}." if play.phase is Phase.STUCK else ""


def _lift(state: State, play: Play, tile: Tile) -> None:
    selection, targets = play.selection, play.targets(tile)
    if selection.is_hinting:
        selection.hint = None  # Its answer would take the tile out of the player's fingers.
    selection.lifted, selection.line = tile, _preferred(play, tile, targets)
    if not (selection.hinted and selection.hinted.tile == tile):
        selection.note = ""
    ends = listed([number(end) for end in sorted({play.end_of(label) for label in targets})], "or")
    fit = f"{counted(len(targets), 'line')}, on {ends}" if play.round.lines else "in the center"
    state.effects.say(f"{play.status()}. It fits {fit}.")
    state.effects.reveal([f"line-{label}" for label in (selection.line, *targets)])
    state.effects.ask("focus", "always")


def _preferred(play: Play, tile: Tile, labels: list[str]) -> str:
    hinted = play.selection.hinted
    return next((label for label in labels if Move(tile, label) == hinted), labels[0])


def _mark_helped(play: Play) -> str:
    """Returns the sentence that says so, the first time."""
    is_news = not play.match.helped and not play.match.is_practice
    play.match.helped = True
    return _HELPED if is_news else ""


def _resume(state: State, play: Play) -> None:
    play.restart()
    state.effects.ask("focus", "always")
