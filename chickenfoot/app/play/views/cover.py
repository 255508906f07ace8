"""What lies in the hand's place between turns in company, so that the board stays in view."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.play import presenter
from chickenfoot.app.play.handover import STILL_MS
from chickenfoot.app.play.phase import Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views.fitting import Fit
from chickenfoot.app.play.views.hand import REST
from chickenfoot.engine import DRAW
from chickenfoot.language import tr

# As in cover.css: the height of the player and the button, and of a line of news, in rems.
_PLAYER = 5.1
_LINE = 1.25


def cover(scene: Scene, fit: Fit) -> Node:
    turn, height = scene.seen.turn, fit.rack.height
    title = el("h2.spoken", tr("{name}’s turn", name=scene.words.names[turn]), id="cover-title")
    spare = height / scene.display.room.rem - (1.2 if fit.form == "wide" else _PLAYER)
    return el(
        "section.cover",
        el("div.player", title, tiles.bird(scene.sight.table.birds()[turn]), _doing(scene)),
        _news(scene, max(0, int(spare / _LINE))),
        REST,
        id="cover",
        aria_labelledby="cover-title",
        style=f"min-height:{height - 3}px",
    )


def _doing(scene: Scene) -> list[Node]:
    name = scene.words.names[scene.seen.turn]
    if scene.phase is Phase.HANDOVER:
        label = [el("small", f"{name} "), el("span", tr("Show my tiles"))]
        return [button(label, "reveal", kind="primary.large", id="reveal", data_waits=STILL_MS)]
    if not scene.sight.forced:
        doing = tr("{name} is playing…", name=name)
    elif scene.sight.forced == DRAW:
        doing = tr("{name} has nothing that fits, and draws.", name=name)
    elif scene.words.knocks:
        doing = tr("{name} has nothing that fits, and knocks.", name=name)
    else:
        doing = tr("{name} has nothing that fits, and passes.", name=name)
    return [el("p", doing)]


def _news(scene: Scene, room: int) -> Node | None:
    """The earlier plays, for which there is no room, are still there for screen readers."""
    deeds = [deed for deed in scene.sight.last_lap() if deed.act]
    told = presenter.tell(scene, deeds)
    lines = [el("li" if n + room >= len(told) else "li.spoken", one) for n, one in enumerate(told)]
    return el("ol.news", lines, aria_label=tr("The last plays")) if lines else None
