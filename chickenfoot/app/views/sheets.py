"""What covers the board: a result, or the handover between two people."""

from chickenfoot.app.match import Match
from chickenfoot.app.play import Phase, Play
from chickenfoot.app.state import State
from chickenfoot.app.views import tiles
from chickenfoot.app.views.html import Node, button, data_row, data_table, el
from chickenfoot.app.wording import keeping, results
from chickenfoot.app.wording.phrases import counted, names


def result(state: State, play: Play) -> Node:
    match, is_final = play.match, play.phase is Phase.GAME_OVER
    why = [el("p", results.round_reason(match))]
    if is_final:
        last = f"{results.round_headline(match)}. {results.round_reason(match)}"
        why = [
            el("p", f"{results.game_reason(match)} {results.standings(match)}"),
            el("p.quiet", f"Last round: {last}"),
        ]
        if match.daily:
            days = counted(state.profile.stats.daily.on(state.profile.today).days, "day")
            why.append(el("p.quiet", f"Daily streak: {days}."))
        if match.helped:
            why.append(el("p.quiet", "This game was helped, so it sets no best total."))
    more = [button("Whole deal", "deal")]
    if match.is_practice:
        why.append(el("p.quiet", _compared_with_the_game(state, play)))
    else:
        replay = "replay-game" if is_final else "replay-round"
        more = [button("Review", "review"), *more, button("Replay deal", replay)]
        more += [button("Share", "share")] * is_final
    is_asking = state.asked_to_persist_at == match.stamp
    is_warning = state.warned_of_erasure_at == match.stamp
    body = el(
        "div.card",
        el("h2", play.status(), id="sheet-title", tabindex=-1),
        why,
        el("div.actions", more),
        _erasure(state) if is_warning else None,
        el("div.results", _hands_left(match), score_sheet(match)),
        el("p.quiet.small", keeping.PERSIST) if is_asking and not is_warning else None,
    )
    return el("section.sheet.result", body, id="result-sheet", aria_labelledby="sheet-title")


def handover(play: Play) -> Node:
    seat = play.round.turn
    name = names(play.match.table)[seat]
    news = [el("li", play.tell(turn)) for turn in play.missed(seat)]
    body = el(
        "div.card",
        el("h2", f"{name}’s turn", id="sheet-title"),
        button("Show my tiles", "reveal", kind="primary.large", id="reveal"),
        [el("h3", "Since your last turn"), el("ol.news", news)]
        if news
        else el("p", "You move first in this round."),
    )
    return el("section.sheet", body, id="handover-sheet", aria_labelledby="sheet-title")


def score_sheet(match: Match) -> Node:
    game = match.game
    rows = [
        data_row(f"{deal.center}-{deal.center}", scores)
        for deal, scores in zip(game.deals, game.score_sheet(), strict=False)
    ]
    head = ["Round", *names(match.table)]
    return data_table("Score sheet", head, rows, data_row("Total", game.totals()))


def whole_deal(match: Match) -> list[Node]:
    deal = match.game.round.deal
    piles = [*zip(names(match.table), map(sorted, deal.hands), strict=True)]
    piles.append(("Boneyard, in the order of drawing", list(deal.boneyard)))
    return [
        el("div", el("h3", name), tiles.pile(pile) if pile else "Empty") for name, pile in piles
    ]


def _erasure(state: State) -> Node:
    words = el("p", keeping.erasure(is_hosted=bool(state.address)))
    return el("div.advice", words, button("Take a backup", "export"), id="erasure")


def _hands_left(match: Match) -> Node:
    played = match.game.round
    seats = zip(names(match.table), played.hands, played.scores(), match.game.totals(), strict=True)
    rows = []
    for name, hand, points, total in seats:
        so_far = el("small", f" · total {total}") if len(match.game.rounds) > 1 else None
        heading = el("p", el("b", name), el("span", counted(points, "point"), so_far))
        left = tiles.pile(reversed(hand)) if hand else el("p.quiet", "No tiles left")
        rows.append(el("li", heading, left))
    return el("ul.left", rows, aria_label="Tiles left")


def _compared_with_the_game(state: State, play: Play) -> str:
    if not state.reviewing:
        return ""
    seat, index = state.reviewing.seat, len(play.match.game.rounds) - 1
    then = state.reviewing.match.game.rounds[index].scores()[seat]
    now = counted(play.round.scores()[seat], "point")
    return f"You scored {now} this time, and {then} in the game. Practice is not counted."
