"""Games in known positions, and the localStorage entries that hold them."""

from dataclasses import replace
from random import Random

from chickenfoot import Game, games
from chickenfoot.app.model.flocks import BIRDS
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.pad import Pad
from chickenfoot.app.model.table import Seat, Table
from chickenfoot.app.storage.profile import Profile

TODAY = "2026-03-14"


def new_match(code="test", opponents=3, level="easy", game="foot", **rules):
    return Match.new(Table.solo(games.rules_type(game)(**rules), opponents, level), code)


def preset_match(name, code="test", level="easy", **changes):
    return Match.new(Table.solo(replace(games.preset("classic", name), **changes), 3, level), code)


def company_match(
    code="test", names=("Ann", "Bo"), computers=1, game="foot", *, is_open=False, **rules
):
    seats = (*(Seat(None, name) for name in names), *[Seat("easy")] * computers)
    return Match.new(Table(games.rules_type(game)(**rules), seats, is_open), code)


def play_until(match, is_there, seed=0):
    """Random legal moves, through as many rounds as it takes."""
    random = Random(seed)
    while not is_there(match.game):
        if match.game.round.is_over:
            match.next_round()
        else:
            match.play(random.choice(match.game.round.legal_moves()))
    return match


def finished(match):
    return play_until(match, lambda game: game.is_over)


def first_position(is_there, make=new_match):
    """The first position that `is_there` accepts, in the first seeded game that has one."""
    for seed in range(500):
        match = play_until(make(f"seed-{seed}"), lambda game: is_there(game) or game.is_over, seed)
        if is_there(match.game):
            return match
    raise AssertionError("no seeded game reaches that position")


def own_moves(game):
    return game.round.legal_moves() if game.round.turn == 0 else ()


def own_plays(game):
    return [move for move in own_moves(game) if move.tile]


def has_line_choice(game):
    tiles = [move.tile for move in own_plays(game)]
    return len(tiles) > len(set(tiles))


def is_stuck(game):
    return [*map(str, own_moves(game))] == ["draw"]


def is_late(game):
    return len(game.round.lines) >= 30 and has_line_choice(game)


def one_move_from_the_end():
    def is_last_move(game):
        return len(own_plays(game)) == 1 == len(game.round.hands[0])

    return first_position(is_last_move, lambda code: new_match(code, rounds=1))


def about_to_go_out():
    """The computer is to play its last tile, in the first of two rounds."""

    def is_there(game):
        played = game.round
        is_last = played.turn == 1 and len(played.hands[1]) == 1 and not played.is_over
        return is_last and len(game.rounds) == 1 and played.legal_moves()[0].tile

    return first_position(is_there, lambda code: new_match(code, opponents=1, rounds=2))


def most_fitting(match):
    """The person's tile that fits the most lines."""
    tiles = [move.tile for move in own_plays(match.game)]
    return max(tiles, key=tiles.count)


def match_of(played, level="easy"):
    """A match whose first round is `played`. If the game has a number of rounds, it is one."""
    rules, players = played.rules, len(played.hands)
    rules = replace(rules, rounds=1) if rules.round_count else rules
    game = Game(rules, players, "set", [played.deal.tiles])
    match = Match(Table.solo(rules, players - 1, level), game)
    for step in played.history:
        match.play(step.move)
    return match


def score_pad(*rounds, names=("Ann", "Bo", "Cy"), game="foot", **rules):
    """Each round is its cells, from the left."""
    players = tuple(Seat(None, *pair) for pair in zip(names, BIRDS, strict=False))
    pad = Pad.new(games.rules_type(game).made(rules), players, TODAY)
    for cells in rounds:
        row = pad.round
        for column, cell in zip(pad.staying, cells, strict=False):
            pad = pad.entered(row, column, str(cell))
    return pad


def storage_with(*matches, pad=None, place="game", level=None, **options):
    """Opening the page on this goes straight to the last match, as a list and with no tips."""
    profile = Profile()
    profile.today = TODAY
    profile.settings.first_time("persist")
    profile.settings.choose("tips", "off")
    profile.settings.choose("view", "list")
    for match in matches:
        profile.keep(match)
        profile.settings.place = None if place == "start" else match.slot
    if pad:
        profile.keep_pad(pad)
    profile.settings.choose_level(games.DEFAULT, level)
    for name, value in options.items():
        profile.settings.choose(name, value)
    profile.keep_settings()
    return {write["key"]: write["text"] for write in profile.store.writes()}


def round_13_storage():
    match = first_position(lambda game: len(game.rounds) == 13 and is_late(game))
    return storage_with(match, view="auto")
