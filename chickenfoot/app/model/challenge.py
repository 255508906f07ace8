"""A friend's scores on the same deal, and how a player's compare with them."""

from collections.abc import Sequence
from typing import NamedTuple

from chickenfoot.app.kit.names import isolated, name_key
from chickenfoot.app.model.fields import MOST_ROUNDS, Name
from chickenfoot.engine import GameRules
from chickenfoot.phrases import counted, listed

HIGHEST_SCORE = 9999
MOST_CHALLENGES = 20  # On one game.
KEPT_CONTESTS = 50


class Card(NamedTuple):
    """One player's finished game. The name may be empty."""

    name: Name
    scores: tuple[int, ...]
    helped: bool
    wipes: tuple[int, ...] = ()  # After so many rounds, each time, the total went back to 0.

    @property
    def total(self) -> int:
        return sum(self.scores[max(self.wipes, default=0) :])

    def after(self, rounds: int) -> "Card":
        wipes = tuple(count for count in self.wipes if count <= rounds)
        return self._replace(scores=self.scores[:rounds], wipes=wipes)

    def called(self, otherwise: str = "Your friend") -> str:
        return otherwise if name_key(self.name) in ("", "you") else isolated(self.name)

    def check(self, rules: GameRules) -> None:
        count, wanted = len(self.scores), rules.round_count
        if not 1 <= count <= MOST_ROUNDS:
            raise ValueError(f"a challenge has 1 to {MOST_ROUNDS} rounds, and this one has {count}")
        if wanted and count != wanted:
            raise ValueError(f"the challenge has {counted(count, 'score')} for {wanted} rounds")
        if [*self.wipes] != sorted({*self.wipes} & {*range(1, count)}):
            raise ValueError("the challenge goes back to 0 after a round that it does not have")
        if max(self.scores) > HIGHEST_SCORE:
            raise ValueError(f"the challenge has a score of over {HIGHEST_SCORE}")

    def summary(self, rules: GameRules) -> str:
        told = counted(self.total, "point")
        if not rules.round_count:
            told = f"{told} in {counted(len(self.scores), 'round')}"
        return f"{told}, with help" if self.helped else told


class Contest(NamedTuple):
    """Two finished games on one deal: the player's own and a friend's."""

    table: str
    code: str
    first: Card
    second: Card

    def is_same(self, other: "Contest") -> bool:
        """The player's own card is signed only when it is sent."""
        return self == other._replace(first=other.first._replace(name=self.first.name))


def friend_names(friends: Sequence[Card], otherwise: str = "Your friend") -> list[str]:
    if len(friends) == 1:
        return [friends[0].called(otherwise)]
    return [friend.called(f"Friend {number}") for number, friend in enumerate(friends, 1)]


def _standing(rules: GameRules, own: Card, friend: Card, name: str) -> str:
    """Over the rounds played so far, so that no later score is given away."""
    gap = own.total - friend.after(len(own.scores)).total
    if not gap:
        return f"level with {name}"
    way = "ahead of" if (gap < 0) == rules.lowest_wins else "behind"
    return f"{counted(abs(gap), 'point')} {way} {name}"


def news(rules: GameRules, own: Card, friends: Sequence[Card], *, is_over: bool) -> str:
    names = friend_names(friends, "Your friend" if is_over else "your friend")
    pairs = [*zip(friends, names, strict=True)]
    if friends and not is_over:
        gaps = listed([_standing(rules, own, *pair) for pair in pairs])
        return f"After {counted(len(own.scores), 'round')} you are {gaps}."
    if len(friends) == 1:
        return verdict(rules, (own, friends[0]), ("You", names[0]))
    told = {0: "You beat {} by {}.", 1: "{} beat you by {}.", None: "You tie with {}."}
    results = ((name, *_result(rules, (own, friend))) for friend, name in pairs)
    return " ".join(told[winner].format(name, margin) for name, winner, margin in results)


def verdict(rules: GameRules, cards: tuple[Card, Card], names: tuple[str, str]) -> str:
    winner, margin = _result(rules, cards)
    if winner is None:
        return "The challenge is a tie."
    if names[winner] in ("You", "I"):
        return f"{names[winner]} win the challenge by {margin}."
    return f"The challenge goes to {names[winner]}, by {margin}."


def _result(rules: GameRules, cards: tuple[Card, Card]) -> tuple[int | None, str]:
    """Which card wins, and by how much. Where both reached a target, it is the sooner."""

    def rank(card: Card) -> tuple[int, int]:
        rounds = len(card.scores) if rules.reaches_goal(card.total) else MOST_ROUNDS + 1
        return rounds, card.total if rules.lowest_wins else -card.total

    best, other = sorted(cards, key=rank)
    if rank(best) == rank(other):
        return None, ""
    margin = counted(abs(best.total - other.total), "point")
    if rules.reaches_goal(min(best.total, other.total)) and rank(best)[0] < rank(other)[0]:
        margin = counted(len(other.scores) - len(best.scores), "round")
    return cards.index(best), margin
