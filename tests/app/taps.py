"""What a round costs in taps, for the tests and the benchmark."""

ENDED = ("round-over", "game-over")


def choices(game):
    return game.round.observe(game.round.turn).choices


def step_patiently(tab):
    """The device takes longer to change hands than Take back lasts."""
    if tab.reply["timer"] and tab.phase == "handover":
        tab.send("timer", id=tab.reply["timer"]["id"])
        return False
    return step_at_once(tab)


def step_at_once(tab):
    """Returns whether that took a tap."""
    is_a_tap = tab.phase != "wait"
    tab.step()
    return is_a_tap


def count_taps(tab, step=step_at_once):
    """For each turn of a round: its taps, and whether it ever had a choice."""
    turns = {}
    while tab.phase not in ENDED:
        game = tab.match.game
        turn = sum(event.kind == "turn" for event in game.round.events)
        taps, has_chosen = turns.get(turn, (0, False))
        has_chosen = has_chosen or len(choices(game)) > 1
        turns[turn] = taps + step(tab), has_chosen
    return turns.values()
