"""The help that a person can ask for at the table: a hint, an undo, or the deal again."""

from chickenfoot.app.kit.slices import Job
from chickenfoot.app.play import planning, presenter
from chickenfoot.app.play.actions import stuck_advice
from chickenfoot.app.play.phase import CHOOSING, Phase
from chickenfoot.app.play.sitting import Sitting
from chickenfoot.app.session.state import Question
from chickenfoot.games import strategy_for

_TOO_LATE = "A play can be taken back only in the moment after it, before the game goes on."


def ask_hint(play: Sitting, _: str) -> None:
    play.selection.is_planning = False
    if advice := stuck_advice(play):
        play.tell(advice)
    elif play.phase in CHOOSING:
        from chickenfoot.coach.hint import hint  # Loaded on first use, for a quicker start.

        if not play.selection.hint:
            seen, names = play.driver.sight.seen, play.scene.words.names
            play.selection.hint = Job(hint(seen, strategy_for, names))
        play.selection.note = "Thinking…"
        work_on_hint(play)
    else:
        play.driver.hurry()


def work_on_hint(play: Sitting) -> None:
    selection, effects = play.selection, play.state.effects
    if selection.hint and not selection.hint.is_done:
        selection.hint.advance()
    if selection.hint and (move := selection.hinted):
        selection.cursor, selection.lifted, selection.line = move.tile, None, None
        scene, reason = play.scene, selection.hint.answer.reason
        advice = f"Stop here: it {reason}."
        if move.tile:
            where = scene.words.aim(scene.seen, move.line, has_labels=scene.display.has_labels)
            advice = f"Play {move.tile} {where}: it {reason}."
        play.tell(play.as_help(advice))
        effects.reveal([f"hand-{move.tile}", f"line-{move.line}"])
        effects.ask("focus", "always")


def undo(play: Sitting, _: str) -> None:
    if plan := play.selection.own_plan:
        planning.restore(play, plan)
        return
    if play.selection.is_planning:
        play.tell("Undo takes back moves, so it waits until you are ready.")
        return
    if not (found := play.driver.undo_step()):
        play.tell(_TOO_LATE if play.playing().table.is_company else "There is nothing to undo.")
        return
    step, is_slip = found
    note = presenter.undone(play.scene, step)
    note = note if is_slip else play.as_help(note)
    line = play.driver.sight.seen.history[step].move.line
    play.state.effects.say(note)
    _go_back(play, step)
    play.selection.note, play.selection.meant = note, line
    play.state.effects.reveal([f"line-{line}"])


def replay_round(play: Sitting, _: str) -> None:
    def replay() -> None:
        play.driver.mark_helped()
        _go_back(play, 0)
        play.show_deal()

    if play.phase is Phase.ROUND_OVER:
        details = ["This round’s scores will be replaced, and the game will count as helped."]
        play.state.ask(Question("Play this deal again?", details, "Play it again", replay))


def _go_back(play: Sitting, step: int) -> None:
    play.driver.rewind(step)
    if play.playing().table.is_company:
        play.state.effects.forget()
    play.begin()
    play.state.effects.ask("focus", "always")
