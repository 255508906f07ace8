"""Laying a hand out as a run and spares, which a person may do whenever their hand shows."""

from chickenfoot.app.model.plan import Plan
from chickenfoot.app.play import presenter
from chickenfoot.app.play.phase import ENDED
from chickenfoot.app.play.sitting import Sitting
from chickenfoot.engine import Tile
from chickenfoot.games import strategy_for
from chickenfoot.phrases import a_number, counted


def toggle(play: Sitting, _: str) -> None:
    selection, effects = play.selection, play.state.effects
    if not _plan(play):
        return
    selection.is_planning = not selection.is_planning
    selection.cursor = selection.lifted = selection.line = selection.hint = None
    selection.note = play.tip = ""
    if selection.is_planning:
        effects.say(f"{presenter.status(play.scene)}. The game waits until you are ready.")
    else:
        presenter.present_position(play.scene, effects)
    effects.ask("focus", "always")


def tap(play: Sitting, text: str) -> None:
    """A spare joins the run. A tile of the run is chosen, and leaves it if it was already."""
    plan, tile = _plan(play), play.scene.held(text)
    if not plan or not tile or play.state.is_double_tap:  # The next spare has slid under it.
        return
    if plan.is_spare(tile) or tile == play.selection.cursor:
        _keep(play, plan.placed(tile, play.scene.own_end, is_spare=not plan.is_spare(tile)), tile)
    else:
        _point_out(play, tile)


def drop(play: Sitting, where: str) -> None:
    """`where` has the tile, its group, and any tile that it goes before."""
    scene, (text, group, before, *_) = play.scene, [*where.split(), "", "", ""]
    if (plan := _plan(play)) and (tile := scene.held(text)):
        is_spare = group == "spares"
        _keep(
            play,
            plan.placed(tile, scene.own_end, is_spare=is_spare, before=scene.held(before)),
            tile,
        )


def change(play: Sitting, how: str) -> None:
    """To the tile under the cursor."""
    scene = play.scene
    if not (plan := _plan(play)) or not (tile := scene.cursor):
        return
    if how == "turn":
        plan = plan.turned(tile)
    elif how in ("add", "spare"):
        plan = plan.placed(tile, scene.own_end, is_spare=not plan.is_spare(tile))
    else:
        plan = plan.nudged(tile, scene.own_end, -1 if how == "left" else 1)
    _keep(play, plan, tile)


def arrange_longest(play: Sitting, _: str) -> None:
    if not (plan := _plan(play)):
        return
    scene = play.scene
    if run := strategy_for(scene.seen).longest_run():
        longest = plan.with_run(run, scene.own_end)
        if plan.run and plan != longest:
            play.selection.own_plan = plan
        play.driver.keep_plan(longest)
        play.selection.cursor, play.selection.lifted, play.selection.line = run[0], None, None
        play.tell(play.as_help(f"Your longest run has {counted(len(run), 'tile')}."))
        play.state.effects.say(presenter.read_out(play.scene, "hand"))
        play.state.effects.reveal([f"hand-{run[0]}"])
        play.state.effects.ask("focus", "turn")
    else:
        play.tell(f"A run would start with {a_number(scene.own_end)}, and you hold none.")


def restore(play: Sitting, plan: Plan) -> None:
    play.driver.keep_plan(plan)
    play.selection.own_plan = None
    play.tell("Your own plan is back.")


def lay_chain(play: Sitting, _: str) -> None:
    if chain := play.scene.chain:
        play.driver.go_on_with(chain)
        play.make(chain[0])


def _plan(play: Sitting) -> Plan | None:
    scene = play.scene
    return scene.plan if scene.hand and scene.phase not in ENDED else None


def _keep(play: Sitting, plan: Plan, tile: Tile) -> None:
    play.driver.keep_plan(plan)
    play.selection.lifted = play.selection.line = play.selection.own_plan = None
    play.selection.note = ""
    _point_out(play, tile)


def _point_out(play: Sitting, tile: Tile) -> None:
    play.selection.cursor, effects = tile, play.state.effects
    effects.say(presenter.place_in_plan(play.scene, tile))
    effects.reveal([f"hand-{tile}"])
    effects.ask("focus", "turn")
