"""What a round costs in taps, for the tests and the benchmark."""

ENDED = ("round-over", "game-over")


def choices(game):
    return game.round.observe(game.round.turn).choices


def step_patiently(tab):
    """The device takes longer to change hands than Take back lasts."""
    if tab.phase == "handover" and tab.reply["timer"]:
        tab.send("timer", id=tab.reply["timer"]["id"])
    else:
        tab.step()


def count_taps(tab, *, is_patient=False):
    """For each turn of a round: its taps, and whether it ever had a choice."""
    turns = {}
    while tab.phase not in ENDED:
        game = tab.match.game
        turn = sum(event.kind == "turn" for event in game.round.events)
        taps, has_chosen = turns.get(turn, (0, False))
        is_waiting = tab.phase == "wait" or (is_patient and bool(tab.reply["timer"]))
        turns[turn] = taps + (not is_waiting), has_chosen or len(choices(game)) > 1
        step_patiently(tab) if is_patient else tab.step()
    return turns.values()
