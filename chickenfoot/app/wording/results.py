"""How a round or a game ended, in words."""

from chickenfoot.app.match import Match
from chickenfoot.app.wording.phrases import counted, describe_table, listed, names, number
from chickenfoot.engine import LineState


def round_headline(match: Match) -> str:
    seat = match.game.round.went_out
    return "The round is blocked" if seat is None else f"{names(match.table)[seat]} went out"


def round_reason(match: Match) -> str:
    played = match.game.round
    if played.went_out is not None:
        return f"The last tile was {played.history[-1].move.tile}."
    needed = next((line.end for line in played.lines if line.state is LineState.NEED), None)
    if needed is None:
        return "The boneyard is empty and nobody can play."
    return f"The boneyard is empty, and there are no {number(needed, 2)} left to finish the foot."


def game_headline(match: Match) -> str:
    winners = match.game.winners()
    who = listed([names(match.table)[seat] for seat in winners])
    if len(winners) > 1:
        return f"{who} share the win"
    return "You win!" if winners[0] == match.table.you else f"{who} wins"


def game_reason(match: Match) -> str:
    game, called = match.game, names(match.table)
    totals, zeros, winners = game.totals(), game.zero_rounds(), game.winners()
    lowest = counted(min(totals), "point")
    tied = [seat for seat, total in enumerate(totals) if total == min(totals)]
    if len(tied) == 1:
        return f"The lowest total was {lowest}."
    tie = f"{listed([called[seat] for seat in tied])} tied on {lowest}"
    if len(winners) == len(tied):
        return f"{tie}, and on rounds scored at zero ({zeros[tied[0]]} each)."
    counts = ", ".join(f"{called[seat]} {zeros[seat]}" for seat in tied)
    return f"{tie}. The tie goes to whoever scored zero in more rounds: {counts}."


def standings(match: Match) -> str:
    """Everyone who did not have the lowest total, in order."""
    totals = match.game.totals()
    ranked = sorted(zip(totals, names(match.table), strict=True))
    rest = [f"{name} {total}" for total, name in ranked if total > min(totals)]
    return f"Next: {', '.join(rest)}." if rest else ""


def short_result(match: Match) -> str:
    you, game = match.table.you, match.game
    if you is None:
        result = game_headline(match)
    else:
        points = counted(game.totals()[you], "point")
        result = f"{'Won' if you in game.winners() else 'Lost'} with {points}"
    return result + (" (helped)" if match.helped else "")


def shared_result(match: Match) -> str:
    """For a friend who has yet to play the deal: it names no tile and no round's score."""
    title = f"Chicken Foot daily {match.daily}" if match.daily else "Chicken Foot"
    return f"{title}\n{describe_table(match.table)}\n{short_result(match)}"
