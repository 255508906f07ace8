"""Laying a hand out as a run and spares, which a person may do whenever their hand shows."""

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.model.plan import Plan
from chickenfoot.app.play import presenter
from chickenfoot.app.play.phase import ENDED
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.selection import Selection
from chickenfoot.engine import Tile
from chickenfoot.games import strategy_for
from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import a_number


@action("plan", Trait.CLOSES_MENU)
def toggle(player: Player) -> None:
    effects, selection = player.effects, player.selection
    if not _plan(player):
        return
    player.selection = Selection(is_planning=not selection.is_planning, own_plan=selection.own_plan)
    player.hint = None
    if player.selection.is_planning:
        effects.say(f"{presenter.status(player.scene)}.")
        effects.say(tr("The game waits until you are ready.") * (not player.sight.is_shared))
    else:
        presenter.present_position(player.scene, effects)
    effects.ask("focus", "always")


def tap(player: Player, text: str) -> None:
    """A spare joins the run. A tile of the run is chosen, and leaves it if it was already."""
    plan, tile = _plan(player), player.scene.in_hand(text)
    if not plan or not tile or player.state.is_double_tap:  # The next spare has slid under it.
        return
    if plan.is_spare(tile) or tile == player.selection.cursor:
        _keep(
            player, plan.placed(tile, player.scene.own_end, is_spare=not plan.is_spare(tile)), tile
        )
    else:
        _point_out(player, tile)


@action("drop")
def drop(player: Player, where: str) -> None:
    """`where` has the tile, its group, and any tile that it goes before."""
    scene, (text, group, before, *_) = player.scene, [*where.split(), "", "", ""]
    if (plan := _plan(player)) and (tile := scene.in_hand(text)):
        is_spare = group == "spares"
        _keep(
            player,
            plan.placed(tile, scene.own_end, is_spare=is_spare, before=scene.in_hand(before)),
            tile,
        )


@action("arrange")
def change(player: Player, how: str) -> None:
    """To the tile under the cursor."""
    scene = player.scene
    if not (plan := _plan(player)) or not (tile := scene.cursor):
        return
    if how == "turn":
        plan = plan.turned(tile)
    elif how in ("add", "spare"):
        plan = plan.placed(tile, scene.own_end, is_spare=not plan.is_spare(tile))
    else:
        plan = plan.nudged(tile, scene.own_end, -1 if how == "left" else 1)
    _keep(player, plan, tile)


@action("longest", Trait.CLOSES_MENU)
def arrange_longest(player: Player) -> None:
    if not (plan := _plan(player)):
        return
    scene = player.scene
    if run := strategy_for(scene.seen).longest_run():
        longest = plan.with_run(run, scene.own_end)
        if plan.run and plan != longest:
            player.select(own_plan=plan)
        player.referee.keep_plan(player.scene.seen.seat, longest)
        player.select(cursor=run[0], lifted=None, line=None)
        told = tr_n(
            "Your longest run has {count} tile.", "Your longest run has {count} tiles.", len(run)
        )
        player.tell(player.as_help(told))
        player.effects.say(presenter.read_out(player.scene, "hand"))
        player.effects.reveal([f"hand-{run[0]}"])
        player.effects.ask("focus", "turn")
    else:
        wanted = a_number(scene.own_end)
        # For translators: {number} has its article, as in "a 9".
        player.tell(tr("A run would start with {number}, and you hold none.", number=wanted))


def restore(player: Player, plan: Plan) -> None:
    player.referee.keep_plan(player.scene.seen.seat, plan)
    player.select(own_plan=None)
    player.tell(tr("Your own plan is back."))


@action("lay", Trait.POSITIONAL, Trait.CLOSES_MENU)
def lay_chain(player: Player) -> None:
    if chain := player.scene.chain:
        player.referee.go_on_with(chain)
        player.make(chain[0])


def _plan(player: Player) -> Plan | None:
    scene = player.scene
    return scene.plan if scene.hand and scene.phase not in ENDED else None


def _keep(player: Player, plan: Plan, tile: Tile) -> None:
    player.referee.keep_plan(player.scene.seen.seat, plan)
    player.select(lifted=None, line=None, own_plan=None, note="")
    _point_out(player, tile)


def _point_out(player: Player, tile: Tile) -> None:
    effects = player.effects
    player.select(cursor=tile)
    effects.say(presenter.place_in_plan(player.scene, tile))
    effects.reveal([f"hand-{tile}"])
    effects.ask("focus", "turn")
