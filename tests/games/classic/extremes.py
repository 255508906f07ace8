"""Rounds that stretch the screen."""

from functools import cache
from itertools import count
from random import Random

from chickenfoot import ClassicRules, Game


def _first(rules, players, is_there, start=0):
    for seed in count(start):
        table, source = Game.new(players, f"extreme-{seed}", rules=rules).round, Random(seed)
        while not table.is_over:
            if table.turn == 0 and is_there(table.observe(0)):
                return table
            table.play(source.choice(table.legal_moves()))
    return None


def has_two_ways(seen):
    tiles = [move.tile for move in seen.legal_moves]
    return len(tiles) > len(set(tiles))


@cache
def longest_snake():
    return _first(ClassicRules(top=9), 4, lambda seen: len(seen.played()) >= 50, start=2513)


@cache
def four_long_arms():
    def is_there(seen):
        return len(seen.played()) >= 44 and len(seen.lines) == 4 and has_two_ways(seen)

    return _first(ClassicRules(style="fives", top=9, target=500), 4, is_there)


@cache
def biggest_hand():
    def is_there(seen):
        return len(seen.hand) >= 33 and seen.choices[1:]

    return _first(ClassicRules(top=9), 2, is_there, start=2154)


@cache
def late_for_partners():
    def is_there(seen):
        return len(seen.played()) >= 20 and seen.legal_moves[0].tile

    return _first(ClassicRules(style="block", partners=True), 4, is_there)
