"""What a round costs in taps, for the tests and the benchmark."""

ENDED = ("round-over", "game-over")


def choices(game):
    return game.round.observe(game.round.turn).choices


def count_taps(tab):
    """For each turn of a round: its taps, and whether it ever had a choice."""
    turns = {}
    while tab.phase not in ENDED:
        game = tab.match.game
        turn = sum(event.kind == "turn" for event in game.round.events)
        taps, has_chosen = turns.get(turn, (0, False))
        turns[turn] = taps + (tab.phase != "wait"), has_chosen or len(choices(game)) > 1
        tab.step()
    return turns.values()
