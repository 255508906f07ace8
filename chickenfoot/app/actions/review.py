"""Opening a review and moving about in it."""

from chickenfoot.app.errors import RefusedError
from chickenfoot.app.keeping import follow_other_tab
from chickenfoot.app.match import Match
from chickenfoot.app.play import ENDED, Phase, Play
from chickenfoot.app.state import Screen, State
from chickenfoot.app.storage import formats


def review(state: State, play: Play, _: str) -> None:
    if play.match.is_practice:
        state.show("review")
    elif play.phase in ENDED:
        count = len(play.match.game.rounds)
        rounds = range(0 if play.phase is Phase.GAME_OVER else count - 1, count)
        _open(state, play.match, rounds, play.match.table.people[0], "play")


def review_past(state: State, game_id: str) -> None:
    for past in state.profile.stats.past:
        if past.save.get("id") == game_id:
            try:
                match = formats.read_past(past)
            except ValueError as error:
                raise RefusedError(f"That game is damaged and cannot open: {error}.") from None
            _open(state, match, range(len(match.game.rounds)), match.table.people[0], "stats")


def change(state: State, choice: str) -> None:
    """Look at another round, or at another person's play."""
    name, _, number = choice.partition("=")
    if seen := state.reviewing:
        if name == "seat":
            _open(state, seen.match, seen.rounds, int(number), seen.back)
        else:
            seen.go_to(int(number), 0)


def step(state: State, where: str) -> None:
    if seen := state.reviewing:
        from chickenfoot.app.wording.reviews import describe_step

        steps = {
            "back": seen.step - 1,
            "on": seen.step + 1,
            "own-back": seen.own_play(-1),
            "own-on": seen.own_play(1),
        }
        if where in steps:
            seen.go_to(seen.index, steps[where])
        else:
            seen.go_to(*map(int, where.split("/")))
            state.effects.reveal(["moves"])
        state.effects.say(describe_step(seen, has_labels=state.settings.has_labels))
        state.effects.reveal([f"line-{s.move.line}" for s in seen.played.history[seen.step :][:1]])


def try_again(state: State, position: str) -> None:
    if seen := state.reviewing:
        index, steps = map(int, position.split("/"))
        state.sit_down(seen.match.practice(index, steps, seen.seat))


def leave(state: State, _: str) -> None:
    seen, state.reviewing = state.reviewing, None
    if seen and seen.back == "play":
        state.sit_down(seen.match)
        follow_other_tab(state)
    else:
        state.play = None
        state.show("stats")


def _open(state: State, match: Match, rounds: range, seat: int, back: Screen) -> None:
    from chickenfoot.app.reviewing import Reviewing  # Loaded on first use, for a quicker start.

    state.reviewing = Reviewing(match, rounds, seat, back)
    state.show("review")
