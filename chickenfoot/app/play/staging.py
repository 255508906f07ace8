"""The one way from a Sight to a Scene. It is pure, so a view can be worked out before its tap."""

from chickenfoot.app.board.display import Display
from chickenfoot.app.model.room import Room
from chickenfoot.app.model.settings import Settings
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play.phase import phase_of
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.selection import Selection
from chickenfoot.app.play.views.fitting import fit


def scene_of(sight: Sight, selection: Selection, settings: Settings, room: Room) -> Scene:
    display = Display.of(sight.table, settings, room)
    hand = sorted(sight.seen.hand, key=lambda tile: tile[::-1], reverse=True)
    if settings["sort"] == "points":
        hand.sort(key=sight.seen.rules.points, reverse=True)
    plan = sight.plan.for_hand(hand) if display.has_plan else None
    phase = phase_of(sight, selection)
    scene = Scene(sight, selection, phase, display, plan.tiles if plan else hand, plan)
    if not plan and fit(scene).rack.scrolls:
        playable = scene.playable
        hand.sort(key=lambda tile: tile not in playable)
    return scene
