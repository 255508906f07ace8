"""What opens over the table."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.daily import about_par
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.play.phase import CHOOSING, ENDED, Phase
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views import buttons, challenge, fitting
from chickenfoot.app.play.views.race import race
from chickenfoot.app.play.views.sheets import score_sheet
from chickenfoot.language import tr


def menu(scene: Scene, shared: str, *, has_sound: bool) -> Node:
    """`shared` is for the device's share sheet, if it has one."""
    phase, display, is_real = scene.phase, scene.display, not scene.sight.is_practice
    can_plan = bool(scene.plan and scene.hand) and phase not in ENDED
    table, is_shared = scene.sight.table, scene.sight.is_shared
    may_tell = is_real and not scene.sight.is_deal_secret
    hands = tr("Hide hands") if table.has_open_hands else tr("Open hands")
    entries = (
        (tr("Hide my tiles"), "hide", scene.may_hide),
        (tr("Skip ahead"), "skip", scene.may_skip and not scene.sight.may_finish),
        (tr("Lay your run"), "lay", bool(scene.chain)),
        (tr("Plan your run"), "plan", can_plan),
        (tr("Arrange the longest run"), "longest", can_plan and not is_shared),
        (tr("Hint"), "hint", phase in CHOOSING and not is_shared),
        (tr("React"), "react", is_shared),
        (tr("Seats"), "players", is_shared),
        (buttons.undo_label(scene), "undo", scene.may_undo),
        (tr("View as a list") if display.is_table else tr("View as a table"), "view", True),
        (tr("Mute") if has_sound else tr("Sound on"), "sound", True),
        (hands, "open-hands", len(scene.sight.held) > 1 and phase not in ENDED and not is_shared),
        (tr("Scores"), "scores", True),
        (tr("Review"), "review", may_tell and phase in ENDED),
        (tr("Settings"), "settings", True),
        (tr("Help"), "help", True),
        (tr("Keys"), "keys", True),
        (tr("Share this deal"), "share", may_tell),
        (
            tr("Back to review") if scene.sight.practised_scores else tr("Back"),
            "review",
            not is_real,
        ),
        (tr("New game"), "new-game", may_tell and phase is not Phase.GAME_OVER),
        (tr("Change players or rules"), "setup", is_real and not table.is_company),
        (tr("Start screen"), "home", True),
    )
    in_dock = buttons.actions(buttons.row(scene, fitting.fit(scene)) + buttons.needed(scene))
    shown = [
        button(label, action, data_share=(action == "share" and shared) or None)
        for label, action, is_on in entries
        if is_on and action not in in_dock
    ]
    no_tips = [button(tr("No more tips"), "tip", "off")] * bool(scene.selection.tip)
    return el("div.entries", no_tips, shown)


def scores(sight: Sight, par: int | None) -> list[Node]:
    standing = [race(sight, sight.seen.seat)] if sight.table.rules.goal else []
    told = f"{tr('Par: {par}.', par=par)} {about_par(sight.table.rules)}"
    aim = [el("p", told)] * (par is not None)
    compared = challenge.so_far(sight, sight.challenges)
    return [el("p", sight.table.describe()), *standing, score_sheet(sight), *aim, *compared]


def deal(sight: Sight) -> list[Node]:
    if not sight.showdown:
        return []
    dealt = sight.showdown.deal
    piles = [*zip(sight.words.names, map(sorted, dealt.hands), strict=True)]
    rest = (
        tr("Boneyard, in the order of drawing") if sight.table.rules.draw_limit else tr("Not used")
    )
    piles += [(rest, list(dealt.boneyard))] * bool(dealt.boneyard)
    return [el("div", el("h3", name), tiles.pile(pile)) for name, pile in piles]
