"""A friend's scores on the same deal, and how a player's compare with them."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from chickenfoot.app.kit.names import isolated, name_key
from chickenfoot.app.model.fields import MOST_ROUNDS, Name
from chickenfoot.engine import GameRules
from chickenfoot.language import Phrase, tr, tr_n
from chickenfoot.phrases import POINTS, ROUNDS, listed

HIGHEST_SCORE = 9999
MOST_CHALLENGES = 20  # On one game.
KEPT_CONTESTS = 50
# For translators: it stands for a {name} within a sentence. Nothing is known of the person.
A_FRIEND = Phrase("your friend")


class Role(Enum):
    """Whose a card is. One with no name is spoken of as "you", "I" or "your friend"."""

    READER = auto()
    SENDER = auto()
    FRIEND = auto()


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

    @property
    def is_signed(self) -> bool:
        """Not with a name that would be taken for the reader's own label."""
        return name_key(self.name) not in ("", "you", name_key(tr("You")))

    def called(self, otherwise: str = "") -> str:
        return isolated(self.name) if self.is_signed else otherwise or tr("Your friend")

    def check(self, rules: GameRules) -> None:
        count, wanted = len(self.scores), rules.round_count
        if not 1 <= count <= MOST_ROUNDS:
            raise ValueError(
                tr(
                    "a challenge has 1 to {most} rounds, and this one has {rounds}",
                    most=MOST_ROUNDS,
                    rounds=count,
                )
            )
        if wanted and count != wanted:
            raise ValueError(
                tr_n(
                    "the challenge has {count} score for {rounds}",
                    "the challenge has {count} scores for {rounds}",
                    count,
                    rounds=ROUNDS(wanted),
                )
            )
        if [*self.wipes] != sorted({*self.wipes} & {*range(1, count)}):
            raise ValueError(tr("the challenge goes back to 0 after a round that it does not have"))
        if max(self.scores) > HIGHEST_SCORE:
            raise ValueError(tr("the challenge has a score of over {most}", most=HIGHEST_SCORE))

    def summary(self, rules: GameRules) -> str:
        told = POINTS(self.total)
        if not rules.round_count:
            # For translators: as in "104 points in 5 rounds".
            told = tr("{points} in {rounds}", points=told, rounds=ROUNDS(len(self.scores)))
        return tr("{score}, with help", score=told) if self.helped else told

    def boast(self, rules: GameRules, role: Role = Role.FRIEND) -> str:
        if role is Role.SENDER and not self.is_signed:
            # For translators: {score} is as in "104 points in 5 rounds, with help".
            return tr("I scored {score}.", score=self.summary(rules))
        return tr("{name} scored {score}.", name=self.called(), score=self.summary(rules))


class Contest(NamedTuple):
    """Two finished games on one deal: the player's own and a friend's."""

    table: str
    code: str
    first: Card
    second: Card

    @property
    def names(self) -> tuple[str, str]:
        return labels(self.first, self.second)

    def is_same(self, other: "Contest") -> bool:
        """The player's own card is signed only when it is sent."""
        return self == other._replace(first=other.first._replace(name=self.first.name))


def labels(own: Card, friend: Card) -> tuple[str, str]:
    return own.called(tr("You")), friend.called()


def with_help(label: str, *, is_helped: bool) -> str:
    return f"{label} ({tr('helped')})" if is_helped else label


def friend_names(friends: Sequence[Card], otherwise: str = "") -> list[str]:
    if len(friends) == 1:
        return [friends[0].called(otherwise)]
    return [one.called(tr("Friend {number}", number=n)) for n, one in enumerate(friends, 1)]


def _standing(rules: GameRules, own: Card, friend: Card, name: str) -> str:
    """Over the rounds played so far, so that no later score is given away."""
    gap = own.total - friend.after(len(own.scores)).total
    if not gap:
        # For translators: this and the next two are the {places} of "After 2 rounds you are…".
        return tr("level with {name}", name=name)
    if (gap < 0) == rules.lowest_wins:
        return tr_n(
            "{count} point ahead of {name}", "{count} points ahead of {name}", abs(gap), name=name
        )
    return tr_n("{count} point behind {name}", "{count} points behind {name}", abs(gap), name=name)


def news(rules: GameRules, own: Card, friends: Sequence[Card], *, is_over: bool) -> str:
    pairs = [*zip(friends, friend_names(friends, A_FRIEND()), strict=True)]
    if friends and not is_over:
        return tr_n(
            "After {count} round you are {places}.",
            "After {count} rounds you are {places}.",
            len(own.scores),
            places=listed([_standing(rules, own, *pair) for pair in pairs]),
        )
    if len(friends) == 1:
        return verdict(rules, (own, friends[0]))
    return " ".join(_against(rules, own, *pair) for pair in pairs)


def _against(rules: GameRules, own: Card, friend: Card, name: str) -> str:
    winner, margin = _result(rules, (own, friend))
    if winner is None:
        return tr("You tie with {name}.", name=name)
    if winner:
        # For translators: a {margin} is as in "3 points" or "1 round".
        return tr("{name} beat you by {margin}.", name=name, margin=margin)
    return tr("You beat {name} by {margin}.", name=name, margin=margin)


def verdict(
    rules: GameRules,
    cards: tuple[Card, Card],
    roles: tuple[Role, Role] = (Role.READER, Role.FRIEND),
) -> str:
    winner, margin = _result(rules, cards)
    if winner is None:
        return tr("The challenge is a tie.")
    if cards[winner].is_signed or roles[winner] is Role.FRIEND:
        name = cards[winner].called(A_FRIEND())
        return tr("The challenge goes to {name}, by {margin}.", name=name, margin=margin)
    if roles[winner] is Role.SENDER:
        return tr("I win the challenge by {margin}.", margin=margin)
    return tr("You win the challenge by {margin}.", margin=margin)


def _result(rules: GameRules, cards: tuple[Card, Card]) -> tuple[int | None, str]:
    """Which card wins, and by how much. Where both reached a target, it is the sooner."""

    def rank(card: Card) -> tuple[int, int]:
        rounds = len(card.scores) if rules.reaches_goal(card.total) else MOST_ROUNDS + 1
        return rounds, card.total if rules.lowest_wins else -card.total

    best, other = sorted(cards, key=rank)
    if rank(best) == rank(other):
        return None, ""
    margin = POINTS(abs(best.total - other.total))
    if rules.reaches_goal(min(best.total, other.total)) and rank(best)[0] < rank(other)[0]:
        margin = ROUNDS(len(other.scores) - len(best.scores))
    return cards.index(best), margin
