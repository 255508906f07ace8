"""A challenge: the player's scores beside a friend's."""

from collections.abc import Sequence
from itertools import zip_longest

from chickenfoot.app.kit.html import Node, button, data_row, data_table, el
from chickenfoot.app.model.challenge import Card, friend_names, verdict
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.model.table import Table


def so_far(sight: Sight, friends: Sequence[Card]) -> list[Node]:
    """The friends' later rounds stay hidden until the game is over."""
    if not friends:
        return []
    own, names, rules = sight.card, friend_names(friends, "Friend"), sight.table.rules
    shown = (friend if sight.outcome else friend.after(len(own.scores)) for friend in friends)
    sheet = _side_by_side(sight.table, (own, *shown), ("You", *names))
    told = f"The score to beat is {friends[0].summary(rules)}."
    if len(friends) > 1:
        scores = (f"{name}, {one.summary(rules)}" for name, one in zip(names, friends, strict=True))
        told = f"The scores to beat: {'; '.join(scores)}."
    return [sheet] if sight.outcome else [sheet, el("p.quiet.small", told)]


def invitation(table: Table, friend: Card, day: str | None) -> list[Node]:
    """`day` is that of a daily deal which has not come here yet."""
    rules = table.rules
    early = el("p", f"This is the daily deal of {day}, which has begun there. It counts as yours.")
    way = (
        "The lower total wins."
        if rules.lowest_wins
        else f"The first to {rules.goal} wins, or else the higher total."
    )
    if rules.counts_wins:
        way = f"{table.words.the_race} If you both do, the sooner wins the challenge."
    return [
        el("p.summary", f"{friend.called()} scored {friend.summary(rules)}. Can you do better?"),
        el("p", f"You get the same tiles and opponents, and can compare after each round. {way}"),
        *[early] * bool(day),
        el("p.quiet", table.describe()),
        button("Play", "close", kind="primary.large", autofocus=True),
    ]


def answered(table: Table, challenge: Card, answer: Card) -> list[Node]:
    cards, names = (challenge, answer), (challenge.called("You"), answer.called())
    return [
        el("p.summary", verdict(table.rules, cards, names)),
        _side_by_side(table, cards, names),
        el("p.quiet", f"{table.describe()}. This is kept in Stats."),
    ]


def _column(card: Card) -> list[str]:
    return [f"{won}{', back to 0' * (n in card.wipes)}" for n, won in enumerate(card.scores, 1)]


def _side_by_side(table: Table, cards: Sequence[Card], names: Sequence[str]) -> Node:
    rounds = zip_longest(*map(_column, cards), fillvalue="")
    rows = [data_row(table.words.round_name(index), scores) for index, scores in enumerate(rounds)]
    heads = [name + " (helped)" * card.helped for name, card in zip(names, cards, strict=True)]
    totals = data_row("Total", [card.total for card in cards])
    return data_table("The challenge", ["Round", *heads], rows, totals)
