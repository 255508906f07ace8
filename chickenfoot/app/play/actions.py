"""What a person does on their turn."""

from chickenfoot.app.play import planning, presenter
from chickenfoot.app.play.phase import CHOOSING, ENDED, ON_TURN, Phase
from chickenfoot.app.play.sitting import Sitting
from chickenfoot.app.session.state import Question
from chickenfoot.engine import CENTER, DONE, Move, Tile
from chickenfoot.phrases import counted, listed, number


def take_tile(play: Sitting, text: str) -> None:
    if play.selection.is_planning:
        planning.tap(play, text)
        return
    if (only := play.scene.forced) and str(only.tile) == text:
        play.make(only)
        return
    tile = _fitting_tile(play, text)
    if not tile:
        return
    scene, settings = play.scene, play.state.settings
    targets, is_all_the_same = scene.targets(tile), len(scene.choices(tile)) == 1
    is_brisk = settings.is_on("auto_line") or scene.sight.table.is_company  # Others are waiting.
    is_decided = len(targets) == 1 or (is_all_the_same and is_brisk)
    is_lifted = scene.lifted == tile
    if is_decided and (is_lifted or not settings.is_on("confirm")):
        play.make(Move(tile, _preferred(play, tile, targets)))
    elif not is_lifted:
        _lift(play, tile)
    elif not play.state.is_double_tap:
        put_back(play, "")


def drag_tile(play: Sitting, text: str) -> None:
    if not play.selection.is_planning and (tile := _fitting_tile(play, text)):
        _lift(play, tile)


def put_back(play: Sitting, _: str) -> None:
    if play.selection.lifted:
        play.state.effects.say(f"{play.selection.lifted} put back.")
        play.state.effects.ask("focus", "always")
    play.selection.lifted = play.selection.line = None
    play.selection.note = play.tip = ""


def pick_line(play: Sitting, label: str) -> None:
    scene = play.scene
    tile, words = scene.lifted, scene.words
    if tile and label in scene.targets(tile):
        play.make(Move(tile, label))
    elif scene.phase in ON_TURN and (line := scene.seen.line(label)):
        advice = f"Pick a glowing {words.line_noun} for {tile}." if tile else "Pick a tile first."
        described = words.describe_line(line, has_labels=scene.display.has_labels)
        access = words.access(scene.seen, line, scene.seen.seat)
        advice = stuck_advice(play) or advice if access.is_open else access.why
        play.tell(f"{described}. {advice}", label)
    elif scene.phase in CHOOSING and label == CENTER:
        play.tell("Pick a tile first.")
    else:
        play.driver.hurry()


def pick_end(play: Sitting, end: str) -> None:
    for pips, labels in play.scene.ends().items():
        if (tile := play.selection.lifted) and str(pips) == end:
            play.make(Move(tile, _preferred(play, tile, labels)))


def play_only(play: Sitting, _: str) -> None:
    if move := play.scene.only_play:
        play.make(move)


def move_cursor(play: Sitting, direction: str) -> None:
    """Sideways goes tile by tile; up and down go between the tiles that fit."""
    selection, scene, effects = play.selection, play.scene, play.state.effects
    hand, step = scene.hand, {"left": -1, "up": -1, "here": 0}.get(direction, 1)
    if selection.lifted and selection.line:
        labels = scene.targets(selection.lifted)
        place = {"home": 0, "end": -1}.get(direction, labels.index(selection.line) + step)
        selection.line = labels[place % len(labels)]
        effects.reveal([f"line-{selection.line}"])
    elif cursor := scene.cursor:
        stops = (scene.glowing or hand) if direction in ("up", "down") else hand
        start = hand.index(cursor)
        onward = (hand[(start + step * n) % len(hand)] for n in range(1, len(hand) + 1))
        ends = {"home": hand[0], "end": hand[-1]}
        selection.cursor = ends.get(direction) or next(tile for tile in onward if tile in stops)
        effects.reveal([f"hand-{selection.cursor}"])
    effects.ask("focus", "always")


def draw(play: Sitting, _: str) -> None:
    if play.phase is Phase.STUCK:
        play.make(play.driver.sight.seen.legal_moves[0])
    elif play.phase in CHOOSING:
        play.tell("You have a tile that fits, so you must play.")
    else:
        play.driver.hurry()


def stop(play: Sitting, _: str) -> None:
    if play.scene.may_stop:
        play.make(DONE)


def skip_ahead(play: Sitting, _: str) -> None:
    if (scene := play.scene).may_skip:
        play.driver.skip_ahead()
        play.make(scene.seen.legal_moves[0])


def reveal_hand(play: Sitting, _: str) -> None:
    if play.phase is Phase.HANDOVER:
        play.driver.show_hand()
        play.begin()
        if len(fitting := play.scene.playable) == 1 < len(play.scene.choices(fitting[0])):
            _lift(play, fitting[0])
            play.state.effects.ask("focus", "always")


def hide_hand(play: Sitting, _: str) -> None:
    if play.scene.may_hide:
        play.driver.hide_hand()
        _put_away(play, "Your tiles are hidden.")


def toggle_open_hands(play: Sitting, _: str) -> None:
    def toggle() -> None:
        play.driver.open_hands(not table.has_open_hands)
        _put_away(play, "Hands are hidden." if table.has_open_hands else "Hands are open.")

    if not (table := play.playing().table).is_company or play.phase in ENDED:
        return
    if table.has_open_hands:
        toggle()
    else:
        details = ["Each person’s tiles will show on their turn, for everybody to see."]
        play.state.ask(Question("Open the hands?", details, "Open them", toggle))


def _put_away(play: Sitting, news: str) -> None:
    play.state.effects.forget()
    play.state.effects.say(news)
    play.begin()


def next_round(play: Sitting, _: str) -> None:
    if play.phase is Phase.ROUND_OVER and not play.playing().is_practice:
        play.driver.next_round()
        play.state.effects.say(f"{play.playing().round_title}.")
        play.begin()
        play.show_deal()
        play.state.effects.ask("focus", "always")


def toggle_result(play: Sitting, _: str) -> None:
    play.shows_result = not play.shows_result


def close_tip(play: Sitting, value: str) -> None:
    play.tip = ""
    play.state.settings.choose("tips", value)


def stuck_advice(play: Sitting) -> str:
    is_stuck = play.phase is Phase.STUCK
    return f"Nothing fits, so {play.driver.sight.seen.legal_moves[0]}." if is_stuck else ""


def _fitting_tile(play: Sitting, text: str) -> Tile | None:
    """The tile in hand that `text` names, if it can be played. If not, says why."""
    scene = play.scene
    tile = scene.held(text)
    if not tile or scene.phase not in ON_TURN:
        play.driver.hurry()
        return None
    play.selection.cursor = tile
    play.state.effects.ask("focus", "always")
    if scene.targets(tile):
        return tile
    play.selection.lifted = play.selection.line = None
    play.tell(f"{scene.words.misfit(scene.seen, tile)} {stuck_advice(play)}".strip())
    return None


def _lift(play: Sitting, tile: Tile) -> None:
    selection, effects, targets = play.selection, play.state.effects, play.scene.targets(tile)
    if selection.is_hinting:
        selection.hint = None  # Its answer would take the tile out of the player's fingers.
    selection.lifted, selection.line = tile, _preferred(play, tile, targets)
    if not (selection.hinted and selection.hinted.tile == tile):
        selection.note = ""
    scene, fit = play.scene, "in the center"
    if scene.plan and scene.seen.root:
        fit = listed([scene.words.name_line(label) for label in targets])
    elif ends := sorted({line.end for line in scene.seen.lines if line.label in targets}):
        lines = counted(len(targets), scene.words.line_noun)
        fit = f"{lines}, on {listed([number(end) for end in ends], 'or')}"
    effects.say(f"{presenter.status(scene)}. It fits {fit}.")
    effects.reveal([f"line-{label}" for label in (selection.line, *targets)])


def _preferred(play: Sitting, tile: Tile, labels: list[str]) -> str:
    hinted = play.selection.hinted
    return next((label for label in labels if Move(tile, label) == hinted), labels[0])
