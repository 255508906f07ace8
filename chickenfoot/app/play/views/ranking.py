"""Everybody's place after a round, with the tiles that they were left with."""

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, el, spoken
from chickenfoot.app.model.sight import Showdown, Sight
from chickenfoot.app.play.views.race import lane
from chickenfoot.engine.outcome import places
from chickenfoot.language import tr


def ranking(sight: Sight, showdown: Showdown) -> Node:
    stinger = sight.table.rules.sting
    table, words, goal = sight.table, sight.words, sight.table.rules.goal
    scores, totals = table.sides.pick(sight.sheet[-1]), table.sides.pick(sight.totals)
    # The count goes on from where the play left it.
    scored = table.sides.pick(sight.seen.scored)
    before = [*map(sum, zip(table.sides.pick(sight.seen.totals), scored, strict=True))]
    sign = 1 if table.rules.lowest_wins else -1
    ranks = sight.outcome.places if sight.outcome else places([(sign * n,) for n in totals])
    earlier = sorted(range(len(totals)), key=lambda index: sign * before[index])
    this_round, in_all = spoken(f"{tr('This round')} "), spoken(f"{tr('Total')} ")
    rows = []
    for index, side in sorted(enumerate(table.sides), key=lambda pair: ranks[pair[0]]):
        hands, is_own = [showdown.hands[seat] for seat in side], words.you in side
        held = [tile for hand in hands for tile in reversed(hand)]
        left = [tiles.named(tile, data_stings=tile == stinger) for tile in held]
        mood = "glum" if stinger in held else "" if all(hands) else "glad"
        if not table.rules.all_hands_score:  # The dots are not the score, so count them as well.
            dots = {seat: sum(map(table.rules.points, showdown.hands[seat])) for seat in side}
            left += [el("small.quiet", words.dots_left(dots))]
        bonuses = [
            el("span", f"{words.name_bonus(one.name)} +{one.points}")
            for one in sight.bonuses[-1]
            if one.side == index
        ]
        progress = lane(totals[index], goal, is_own=is_own, before=before[index]) if goal else None
        rows.append(
            el(
                "li",
                el("b.rank", str(ranks[index])),
                el("span.birds", [tiles.bird(table.birds()[seat], mood) for seat in side]),
                el("b.name", words.name_all(side)),
                el("span.gain", this_round, _count(scores[index], scored[index], "+")),
                el("b.total", in_all, _count(totals[index], before[index], "")),
                progress,
                el("p.earned", bonuses) if bonuses else None,
                el("div.pile", left) if held else el("p.quiet.small", tr("No tiles left")),
                data_was=earlier.index(index),
                data_own=is_own,
            )
        )
    return el("ol.ranking", rows, aria_label=tr("Ranking, with the tiles left"))


def _count(value: int, start: int, sign: str) -> Node:
    return el("span", sign, el("span", str(value), data_from=start))
