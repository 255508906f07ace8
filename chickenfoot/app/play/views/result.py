"""How a round or a game came out. `ceremony.js` plays it through; as drawn, it is already final."""

from collections.abc import Sequence
from typing import NamedTuple

from chickenfoot.app.kit import tiles
from chickenfoot.app.kit.html import Node, button, el, spoken
from chickenfoot.app.kit.podium import heading, podium
from chickenfoot.app.model.challenge import Card, friend_names
from chickenfoot.app.model.daily import about_par, against_par
from chickenfoot.app.model.rating import Rating
from chickenfoot.app.model.sight import Showdown, Sight
from chickenfoot.app.model.tallies import Tally
from chickenfoot.app.play import presenter
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views import challenge, steps
from chickenfoot.app.play.views.race import lane
from chickenfoot.app.play.views.sheets import family_record, score_sheet
from chickenfoot.engine.outcome import places
from chickenfoot.phrases import counted


class Footnotes(NamedTuple):
    """What a result says about things outside the game."""

    is_new_best: bool = False
    streak: int = 0
    has_par: bool = False
    par: int | None = None  # None until it is known.
    ratings: tuple[Rating, Rating] | None = None  # Before the game and after.
    step: str | None = None  # The level that is suggested.
    family: Sequence[Tally] = ()  # The record of those who played in company.
    is_family_whole: bool = True
    answers: Sequence[Card] = ()  # Friends' results on this deal, from the record.
    erasure: str = ""
    persist: str = ""


def result(scene: Scene, footnotes: Footnotes) -> Node | None:
    sight, words, ending = scene.sight, scene.words, scene.seen.outcome
    if not ending or not sight.showdown:
        return None
    headline, reason = words.round_headline(ending), words.round_reason(scene.seen, ending)
    goal = sight.table.rules.goal
    sting = presenter.sting(sight)
    head, small_print = [heading(headline), el("p", reason)], []
    if outcome := sight.outcome:
        best = [el("p.ribbon", "Your best total yet!")] * footnotes.is_new_best
        head = [podium(outcome, sight.table.birds()), heading(*words.verdict(outcome)), *best]
        small_print = [words.game_reason(outcome, sight.sheet), f"Last round: {headline}. {reason}"]
        if sight.daily:
            small_print.append(f"Daily streak: {counted(footnotes.streak, 'day')}.")
        if sight.helped and not sight.table.is_company:
            small_print.append("This game was helped, so it sets no best total and is not rated.")
        if footnotes.has_par:
            head.append(el("p", _par(sight, footnotes.par), id="par"))
            head.append(el("p.quiet.small", about_par(sight.table.rules)))
    if sight.challenges:
        head.append(el("p.ribbon", presenter.challenge_news(sight), id="rivalry"))
    if sight.practised_scores is not None:
        compared = _compared(scene, sight.sheet[-1], sight.practised_scores)
        head.append(el("p", f"{compared} Practice is not counted."))
    standings = el(
        "div.card",
        _ranking(sight, sight.showdown),
        el("p.quiet.small.aim", f"First to {goal} wins.") if goal and not sight.outcome else None,
        el("p.sting", sting) if sting else None,
    )
    advice = [el("p", footnotes.erasure), button("Take a backup", "export")]
    friends = [*dict.fromkeys([*sight.challenges, *footnotes.answers])]
    family = family_record(footnotes.family, is_whole=footnotes.is_family_whole)
    afterward = el(
        "div.afterward",
        _progress(sight, footnotes),
        el("div.actions", _ways_on(sight, has_calendar=footnotes.has_par)),
        el("div.card", challenge.so_far(sight, friends)) if friends else None,
        el("div.card", family) if footnotes.family else None,
        el("div.card.advice", advice, id="erasure") if footnotes.erasure else None,
        el("div.card", score_sheet(sight), [el("p.quiet.small", text) for text in small_print]),
        el("p.quiet.small", footnotes.persist) if footnotes.persist else None,
    )
    body = el("div.outcome", el("header", head, data_won=sight.is_won), standings, afterward)
    return el("section.sheet.result", body, id="result-sheet", aria_labelledby="sheet-title")


def _compared(scene: Scene, now: Sequence[int], then: Sequence[int]) -> str:
    """Where only a winner scores, what the others were allowed to score matters as much."""
    words, seat = scene.words, scene.seen.seat
    rules, sides = scene.seen.rules, scene.sight.table.sides
    if rules.all_hands_score:
        return f"You scored {counted(now[seat], 'point')} this time, and {then[seat]} in the game."
    pairs = (zip(words.side_names, sides.pick(scores), strict=True) for scores in (now, then))
    this_time, in_the_game = (", ".join(f"{name} {won}" for name, won in one) for one in pairs)
    return f"This time: {this_time}. In the game: {in_the_game}."


def _par(sight: Sight, par: int | None) -> str:
    if par is None:
        return "Working out par…"
    return f"You were {against_par(sight.totals[sight.seen.seat], par, sight.table.rules)}."


def _progress(sight: Sight, footnotes: Footnotes) -> list[Node]:
    shown = [el("p.small", steps.rating_news(*footnotes.ratings))] if footnotes.ratings else []
    if footnotes.step and (level := sight.table.level):
        shown.append(el("div.card", steps.suggestion(level, footnotes.step, "Play {}", "step-to")))
    return shown


def _ways_on(sight: Sight, *, has_calendar: bool) -> list[Node]:
    if sight.is_practice:
        return [button("Whole deal", "deal")]
    replay = button("Replay deal", "replay-game" if sight.outcome else "replay-round")
    is_over, game = bool(sight.outcome), sight.table.rules.game
    is_own = is_over and not sight.table.is_company
    names = friend_names(sight.challenges)
    answers = [
        button(f"Answer {name}" if len(names) > 1 else "Send your answer", "reply", number)
        for number, name in enumerate(names)
    ]
    return [
        button("Review", "review"),
        *[button("Coach", "coach", game)] * is_own,
        *answers * is_own,
        *[button("Challenge", "challenge")] * is_own,
        *[button("Share", "share")] * is_over,
        *[button("Past days", "calendar", game)] * has_calendar,
        button("Whole deal", "deal"),
        replay,
    ]


def _ranking(sight: Sight, showdown: Showdown) -> Node:
    stinger = sight.table.rules.sting
    table, words, goal = sight.table, sight.words, sight.table.rules.goal
    scores, totals = table.sides.pick(sight.sheet[-1]), table.sides.pick(sight.totals)
    # The count goes on from where the play left it.
    scored = table.sides.pick(sight.seen.scored)
    before = [total - won + had for total, won, had in zip(totals, scores, scored, strict=True)]
    sign = 1 if table.rules.lowest_wins else -1
    ranks = sight.outcome.places if sight.outcome else places([(sign * n,) for n in totals])
    earlier = sorted(range(len(totals)), key=lambda index: sign * before[index])
    rows = []
    for index, side in sorted(enumerate(table.sides), key=lambda pair: ranks[pair[0]]):
        hands, is_own = [showdown.hands[seat] for seat in side], words.you in side
        held = [tile for hand in hands for tile in reversed(hand)]
        left = [tiles.named(tile, data_stings=tile == stinger) for tile in held]
        mood = "glum" if stinger in held else "" if all(hands) else "glad"
        if not table.rules.all_hands_score:  # The dots are not the score, so count them as well.
            left += [el("small.quiet", counted(sum(map(table.rules.points, held)), "dot"))]
        progress = lane(totals[index], goal, is_own=is_own, before=before[index]) if goal else None
        rows.append(
            el(
                "li",
                el("b.rank", str(ranks[index])),
                el("span.birds", [tiles.bird(table.birds()[seat], mood) for seat in side]),
                el("b.name", words.name_all(side)),
                el("span.gain", spoken("This round "), _count(scores[index], scored[index], "+")),
                el("b.total", spoken("Total "), _count(totals[index], before[index], "")),
                progress,
                el("div.pile", left) if held else el("p.quiet.small", "No tiles left"),
                data_was=earlier.index(index),
                data_own=is_own,
            )
        )
    return el("ol.ranking", rows, aria_label="Ranking, with the tiles left")


def _count(value: int, start: int, sign: str) -> Node:
    return el("span", sign, el("span", str(value), data_from=start))
