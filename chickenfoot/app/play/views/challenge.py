"""A challenge: the player's scores beside a friend's."""

from collections.abc import Sequence
from itertools import zip_longest

from chickenfoot.app.kit.dates import in_figures
from chickenfoot.app.kit.html import Node, button, data_row, data_table, el
from chickenfoot.app.model.challenge import Card, friend_names, labels, verdict, with_help
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.model.table import Table
from chickenfoot.language import Phrase, tr


def so_far(sight: Sight, friends: Sequence[Card]) -> list[Node]:
    """The friends' later rounds stay hidden until the game is over."""
    if not friends:
        return []
    own, names, rules = sight.card, friend_names(friends, tr("Friend")), sight.table.rules
    shown = (friend if sight.outcome else friend.after(len(own.scores)) for friend in friends)
    sheet = _side_by_side(sight.table, (own, *shown), (tr("You"), *names))
    told = tr("The score to beat is {score}.", score=friends[0].summary(rules))
    if len(friends) > 1:
        scores = (f"{name}, {one.summary(rules)}" for name, one in zip(names, friends, strict=True))
        told = tr("The scores to beat: {scores}.", scores="; ".join(scores))
    return [sheet] if sight.outcome else [sheet, el("p.quiet.small", told)]


def invitation(table: Table, friend: Card, day: str | None) -> list[Node]:
    """`day` is that of a daily deal which has not come here yet."""
    rules = table.rules
    early = Phrase("This is the daily deal of {day}, which has begun there. It counts as yours.")
    way = (
        tr("The lower total wins.")
        if rules.lowest_wins
        else tr("The first to {goal} wins, or else the higher total.", goal=rules.goal)
    )
    if rules.counts_wins:
        way = f"{table.words.the_race} {tr('If you both do, the sooner wins the challenge.')}"
    same = tr("You get the same tiles and opponents, and can compare after each round.")
    return [
        el("p.summary", f"{friend.boast(rules)} {tr('Can you do better?')}"),
        el("p", f"{same} {way}"),
        *([el("p", early(day=in_figures(day)))] if day else []),
        el("p.quiet", table.describe()),
        button(tr("Play"), "close", kind="primary.large", autofocus=True),
    ]


def answered(table: Table, challenge: Card, answer: Card) -> list[Node]:
    cards = challenge, answer
    return [
        el("p.summary", verdict(table.rules, cards)),
        _side_by_side(table, cards, labels(*cards)),
        el("p.quiet", f"{table.describe()}. {tr('This is kept in Stats.')}"),
    ]


def _column(card: Card) -> list[str]:
    wiped = f", {tr('back to 0')}"
    return [f"{won}{wiped * (n in card.wipes)}" for n, won in enumerate(card.scores, 1)]


def _side_by_side(table: Table, cards: Sequence[Card], names: Sequence[str]) -> Node:
    rounds = zip_longest(*map(_column, cards), fillvalue="")
    rows = [data_row(table.words.round_name(index), scores) for index, scores in enumerate(rounds)]
    heads = [with_help(who, is_helped=one.helped) for who, one in zip(names, cards, strict=True)]
    totals = data_row(tr("Total"), [card.total for card in cards])
    return data_table(tr("The challenge"), [tr("Round"), *heads], rows, totals)
