"""The help that a person can ask for at the table: a hint, an undo, or the deal again."""

from chickenfoot.app.kit.actions import Trait, action
from chickenfoot.app.kit.slices import Job
from chickenfoot.app.play import moments, planning, presenter
from chickenfoot.app.play.phase import CHOOSING, Phase
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.turn import stuck_advice
from chickenfoot.app.session.state import Question
from chickenfoot.games import strategy_for
from chickenfoot.language import Phrase, tr

_TOO_LATE = Phrase("A play can be taken back only in the moment after it, before the game goes on.")


@action("hint", Trait.POSITIONAL, Trait.CLOSES_MENU)
def ask_hint(player: Player) -> None:
    player.select(is_planning=False)
    if advice := stuck_advice(player):
        player.tell(advice)
    elif player.phase in CHOOSING:
        from chickenfoot.coach.hint import hint  # Loaded on first use, for a quicker start.

        sight = player.sight
        player.hint = player.hint or Job(hint(sight.seen, strategy_for, sight.words.names))
        player.select(note=tr("Thinking…"))
        work_on_hint(player)
    else:
        player.referee.hurry()


def work_on_hint(player: Player) -> None:
    if player.hint and player.is_hinting:
        player.hint.advance()
    if player.hint and player.hint.is_done:
        move, reason = player.hint.answer.move, player.hint.answer.reason
        player.select(hinted=move, cursor=move.tile, lifted=None, line=None)
        # For translators: here and in the next, {reason} is a whole clause.
        scene, advice = player.scene, tr("Stop here: {reason}.", reason=reason)
        if move.tile:
            where = scene.words.aim(scene.seen, move.line, has_labels=scene.display.has_labels)
            advice = tr(
                "Play {tile} {where}: {reason}.", tile=move.tile, where=where, reason=reason
            )
        player.tell(player.as_help(advice))
        player.effects.reveal([f"hand-{move.tile}", f"line-{move.line}"])
        player.effects.ask("focus", "always")


@action("undo", Trait.WEIGHTY, Trait.REPEATS, Trait.CLOSES_MENU)
def undo(player: Player) -> None:
    sight = player.sight
    if plan := player.selection.own_plan:
        planning.restore(player, plan)
    elif player.selection.is_planning:
        player.tell(tr("Undo takes back moves, so it waits until you are ready."))
    elif not sight.may_undo:
        player.tell(_TOO_LATE() if sight.table.is_company else tr("There is nothing to undo."))
    else:
        step, is_slip = player.referee.undo_step()
        note, line = presenter.undone(player.scene, step), sight.seen.history[step].move.line
        player.effects.say(note := note if is_slip else player.as_help(note))
        player.referee.rewind(step)
        player.select(note=note, meant=line)
        player.effects.reveal([f"line-{line}"])


@action("replay-round", Trait.WEIGHTY)
def replay_round(player: Player) -> None:
    def replay() -> None:
        player.referee.mark_helped()
        player.referee.rewind(0)
        player.perform(moments.DEAL)

    if player.phase is Phase.ROUND_OVER:
        details = [tr("This round’s scores will be replaced, and the game will count as helped.")]
        player.state.ask(
            Question(tr("Play this deal again?"), details, tr("Play it again"), replay)
        )
