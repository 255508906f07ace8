"""Late turns at tables of ten, with a double-15 set."""

from tests.app.saved import first_position, new_match, own_plays


def ten_seats(game):
    def is_there(played):
        laid = sum(len(line.tiles) for line in played.round.lines)
        return len(played.rounds) > 1 and laid > 100 and own_plays(played)

    return first_position(
        is_there, lambda code: new_match(code, 9, game=game, top=15, hand_size=12)
    )


def three_open_doubles():
    def is_there(played):
        return max(line.due for line in played.round.lines) > 2 and own_plays(played)

    return first_position(is_there, lambda code: new_match(code, game="train", doubles="anywhere"))
