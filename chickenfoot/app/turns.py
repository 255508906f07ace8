"""A round's history read as turns: a draw and what followed it are one turn."""

from typing import NamedTuple

from chickenfoot.engine import DRAW, Move, Round, Tile


class Turn(NamedTuple):
    seat: int
    drew: Tile | None  # Hidden from every seat but this one.
    move: Move | None  # None while the player is still deciding what to do with a drawn tile.


def turns_of(played: Round) -> list[Turn]:
    turns: list[Turn] = []
    boneyard = iter(played.deal.boneyard)
    for seat, move in played.history:
        if move is DRAW:
            turns.append(Turn(seat, next(boneyard), None))
        elif turns and turns[-1].move is None:
            turns[-1] = Turn(seat, turns[-1].drew, move)
        else:
            turns.append(Turn(seat, None, move))
    return turns


def last_turn(turns: list[Turn], seat: int | None) -> Turn | None:
    return next((turn for turn in reversed(turns) if turn.seat == seat), None)


def since(turns: list[Turn], seat: int) -> list[Turn]:
    """The other seats' turns since `seat` last finished one."""
    own = [index for index, turn in enumerate(turns) if turn.seat == seat and turn.move]
    return [turn for turn in turns[own[-1] + 1 if own else 0 :] if turn.seat != seat]
