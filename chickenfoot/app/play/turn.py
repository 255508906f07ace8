"""What a person does on their turn."""

from chickenfoot.app.board.marks import sign_for
from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.play import planning, presenter
from chickenfoot.app.play.phase import CHOOSING, ENDED, ON_TURN, Phase
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views import buttons
from chickenfoot.app.session.state import Question
from chickenfoot.engine import CENTER, DONE, DRAW, Move, Tile
from chickenfoot.language import tr
from chickenfoot.phrases import listed, number

_ALSO = {Phase.STUCK: ["boneyard"], Phase.HANDOVER: ["reveal"], Phase.ROUND_OVER: ["next-round"]}


def likely(scene: Scene) -> list[tuple[str, str]]:
    """What glows, and the turn's own buttons. The one under the keyboard's cursor is first."""
    selection = scene.selection
    if selection.is_planning:
        return []
    lines = sorted(scene.targets(selection.lifted), key=lambda label: label != selection.line)
    tiles = sorted(scene.playable, key=lambda tile: tile != scene.cursor)
    names = sorted(buttons.actions(buttons.needed(scene))) + _ALSO.get(scene.phase, [])
    return [
        *(("line", label) for label in lines),
        *(("end", str(pips)) for pips in scene.ends()),
        *(("tile", str(tile)) for tile in tiles),
        *((name, "") for name in names),
    ]


@action("tile", Trait.POSITIONAL)
def take_tile(player: Player, text: str) -> None:
    scene, settings = player.scene, player.state.settings
    if scene.selection.is_planning:
        planning.tap(player, text)
    elif scene.sight.forced and str(scene.sight.forced.tile) == text:
        play_only(player)
    elif tile := _fitting_tile(player, text):
        targets, is_lifted = scene.targets(tile), scene.selection.lifted == tile
        is_brisk = settings.is_on("auto_line") or scene.sight.table.is_company  # Others wait.
        is_decided = len(targets) == 1 or (len(scene.choices(tile)) == 1 and is_brisk)
        if is_decided and (is_lifted or not settings.is_on("confirm")):
            player.make(Move(tile, _preferred(player, tile, targets)))
        elif not is_lifted:
            _lift(player, tile)
        elif not player.state.is_double_tap:
            put_back(player)


@action("drag", Trait.POSITIONAL)
def drag_tile(player: Player, text: str) -> None:
    if not player.selection.is_planning and (tile := _fitting_tile(player, text)):
        _lift(player, tile)


@action("put-back")
def put_back(player: Player) -> None:
    if player.selection.lifted:
        player.effects.say(tr("{tile} put back.", tile=player.selection.lifted))
        player.effects.ask("focus", "always")
    player.select(lifted=None, line=None, note="", tip="")


@action("line", Trait.POSITIONAL)
def pick_line(player: Player, label: str) -> None:
    scene = player.scene
    tile, words = scene.selection.lifted, scene.words
    if tile and (target := scene.target_like(label)):
        player.make(Move(tile, target))
    elif sole := scene.sole_tile(label):
        if scene.only_play and not player.state.settings.is_on("confirm"):
            player.make(Move(sole, label))
        else:
            _lift(player, sole)
            player.select(line=label)
    elif scene.phase in ON_TURN and (line := scene.seen.line(label)):
        advice = words.lines.pick_glowing(tile=tile) if tile else tr("Pick a tile first.")
        described = words.describe_line(line, has_labels=scene.display.has_labels)
        access = sign_for(scene.seen, words, line, scene.seen.seat)
        advice = stuck_advice(player) or advice if access.is_open else access.why
        player.tell(f"{described}. {advice}", label)
    elif scene.phase in CHOOSING and label == CENTER:
        player.tell(tr("Pick a tile first."))
    else:
        hurry(player)


@action("end", Trait.POSITIONAL)
def pick_end(player: Player, end: str) -> None:
    for pips, labels in player.scene.ends().items():
        if (tile := player.selection.lifted) and str(pips) == end:
            player.make(Move(tile, _preferred(player, tile, labels)))


@action("only", Trait.POSITIONAL, Trait.FORCED)
def play_only(player: Player) -> None:
    if move := player.scene.only_play:
        player.make(move)


@action("cursor")
def move_cursor(player: Player, direction: str) -> None:
    """Sideways goes tile by tile; up and down go between the tiles that fit."""
    selection, scene = player.selection, player.scene
    hand, step = scene.hand, {"left": -1, "up": -1, "here": 0}.get(direction, 1)
    if selection.lifted and selection.line:
        labels = scene.targets(selection.lifted)
        place = {"home": 0, "end": -1}.get(direction, labels.index(selection.line) + step)
        player.select(line=labels[place % len(labels)])
        player.effects.reveal([f"line-{player.selection.line}"])
    elif cursor := scene.cursor:
        stops = (scene.glowing or hand) if direction in ("up", "down") else hand
        start = hand.index(cursor)
        onward = (hand[(start + step * n) % len(hand)] for n in range(1, len(hand) + 1))
        ends = {"home": hand[0], "end": hand[-1]}
        player.select(cursor=ends.get(direction) or next(t for t in onward if t in stops))
        player.effects.reveal([f"hand-{player.selection.cursor}"])
    player.effects.ask("focus", "always")


@action("draw boneyard", Trait.POSITIONAL, Trait.FORCED)
def draw(player: Player) -> None:
    if player.phase is Phase.STUCK:
        player.make(player.sight.seen.legal_moves[0])
    elif player.phase in CHOOSING:
        player.tell(tr("You have a tile that fits, so you must play."))
    else:
        hurry(player)


@action("done", Trait.POSITIONAL)
def stop(player: Player) -> None:
    if player.scene.may_stop:
        player.make(DONE)


@action("hurry")
def hurry(player: Player) -> None:
    player.referee.hurry()


@action("skip", Trait.POSITIONAL, Trait.CLOSES_MENU)
def skip_ahead(player: Player) -> None:
    if (scene := player.scene).sight.may_finish:
        finish(player)
    elif scene.may_skip:
        player.referee.skip_ahead()
        player.make(scene.seen.legal_moves[0])


# Not positional: the offer stands while forced moves go by, and comes to the same after each.
@action("finish", Trait.WEIGHTY, Trait.CLOSES_MENU)
def finish(player: Player) -> None:
    player.referee.finish()


@action("reveal", Trait.POSITIONAL, Trait.SHOWS_A_HAND)
def reveal_hand(player: Player) -> None:
    if player.phase is Phase.HANDOVER:
        player.show(player.sight.awaited)
        player.referee.begin_turn()
        player.begin()
        if len(fitting := player.scene.playable) == 1 < len(player.scene.choices(fitting[0])):
            _lift(player, fitting[0])
            player.effects.ask("focus", "always")


@action("hide", Trait.CLOSES_MENU)
def hide_hand(player: Player) -> None:
    if player.scene.may_hide:
        player.show(None)
        player.referee.begin_turn(is_begun=False)
        player.effects.forget()
        player.effects.say(tr("Your tiles are hidden."))
        player.begin()


@action("open-hands", Trait.CLOSES_MENU)
def toggle_open_hands(player: Player) -> None:
    def toggle() -> None:
        player.effects.forget()
        player.effects.say(tr("Hands are hidden.") if are_open else tr("Hands are open."))
        player.referee.open_hands(not are_open)

    if len(player.held) == 1 or player.phase in ENDED:
        return
    if are_open := player.sight.table.has_open_hands:
        toggle()
    else:
        details = [tr("Each person’s tiles will show on their turn, for everybody to see.")]
        player.state.ask(Question(tr("Open the hands?"), details, tr("Open them"), toggle))


@action("next-round", Trait.POSITIONAL, Trait.ENDS_A_RESULT)
def next_round(player: Player) -> None:
    if player.phase is Phase.ROUND_OVER and not player.sight.is_practice:
        player.referee.next_round()


@action("result", Trait.CLOSES_MENU)
def toggle_result(player: Player) -> None:
    player.select(shows_result=not player.selection.shows_result)


@action("tip", Trait.CLOSES_MENU)
def close_tip(player: Player, value: str) -> None:
    player.select(tip="")
    player.state.settings.choose("tips", value)


@action("read")
def read_out(player: Player, topic: str) -> None:
    player.tell(presenter.read_out(player.scene, topic))


def stuck_advice(player: Player) -> str:
    if player.phase is not Phase.STUCK:
        return ""
    if player.sight.seen.legal_moves[0] is DRAW:
        return tr("Nothing fits, so draw.")
    knocks = player.sight.words.knocks
    return tr("Nothing fits, so knock.") if knocks else tr("Nothing fits, so pass.")


def _fitting_tile(player: Player, text: str) -> Tile | None:
    """The tile in hand that `text` names, if it can be played. If not, says why."""
    scene = player.scene
    tile = scene.in_hand(text)
    if not tile or scene.phase not in ON_TURN:
        hurry(player)
        return None
    player.select(cursor=tile)
    player.effects.ask("focus", "always")
    if scene.targets(tile):
        return tile
    player.select(lifted=None, line=None)
    player.tell(f"{scene.words.misfit(scene.seen, tile)} {stuck_advice(player)}".strip())
    return None


def _lift(player: Player, tile: Tile) -> None:
    hinted, targets = player.selection.hinted, player.scene.targets(tile)
    if player.is_hinting:
        player.hint = None  # Its answer would take the tile out of the player's fingers.
    note = player.selection.note if hinted and hinted.tile == tile else ""
    player.select(lifted=tile, line=_preferred(player, tile, targets), note=note)
    scene, fit = player.scene, tr("It fits in the center.")
    if scene.plan and scene.seen.root:
        # For translators: {lines} is as in "your train and the Mexican Train".
        fit = tr("It fits {lines}.", lines=listed([*map(scene.words.name_line, targets)]))
    elif ends := sorted({line.end for line in scene.seen.lines if line.label in targets}):
        fit = scene.words.lines.fits(len(targets), numbers=listed([*map(number, ends)], "or"))
    player.effects.say(f"{presenter.status(scene)}. {fit}")
    player.effects.reveal([f"line-{label}" for label in (scene.selection.line, *targets)])


def _preferred(player: Player, tile: Tile, labels: list[str]) -> str:
    hinted = player.selection.hinted
    return next((label for label in labels if Move(tile, label) == hinted), labels[0])
