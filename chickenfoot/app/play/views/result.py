"""How a round or a game came out. `ceremony.js` plays it through; as drawn, it is already final."""

from collections.abc import Sequence
from typing import NamedTuple

from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.kit.podium import heading, podium
from chickenfoot.app.model.challenge import Card, friend_names
from chickenfoot.app.model.daily import about_par, against_par
from chickenfoot.app.model.flocks import LEVEL_NAMES
from chickenfoot.app.model.rating import Rating
from chickenfoot.app.model.sight import Sight
from chickenfoot.app.model.tallies import Tally
from chickenfoot.app.play import finish_words, presenter
from chickenfoot.app.play.scene import Scene
from chickenfoot.app.play.views import challenge, steps
from chickenfoot.app.play.views.ranking import ranking
from chickenfoot.app.play.views.sheets import family_record, score_sheet
from chickenfoot.engine import Reason
from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import capitalized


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
    trophies: Sequence[tuple[str, str, Node]] = ()  # The title, feat and medal of each new one.
    shared: str = ""  # For the device's share sheet, if it has one.
    erasure: str = ""
    persist: str = ""


def result(scene: Scene, footnotes: Footnotes) -> Node | None:
    sight, words, ending = scene.sight, scene.words, scene.seen.outcome
    if not ending or not sight.showdown:
        return None
    goal, sting = sight.table.rules.goal, presenter.sting(sight)
    reason = words.round_reason(scene.seen, ending)
    head = [heading(words.round_headline(ending), sight.round_title), el("p", reason)]
    if outcome := sight.outcome:
        head = [podium(outcome, sight.table.birds()), heading(*words.verdict(outcome))]
        # Where the hands on show do not add up to the result, something has to say what does.
        if outcome.reason is Reason.TIE:
            head.append(el("p.small", words.game_reason(outcome, sight.sheet)))
        elif not sight.table.rules.all_hands_score:
            head.append(el("p.small", f"{words.acclaim(ending)} {reason}".lstrip()))
        head += [el("p.ribbon", tr("Your best total yet!"))] * footnotes.is_new_best
        head += [el("p", _par(sight, footnotes.par), id="par")] * footnotes.has_par
    if twist := words.twist(scene.seen):
        head.append(el("p.ribbon", twist))
    if drawn := finish_words.own_draws(sight):
        head.append(el("p.small", drawn))
    if sight.challenges:
        head.append(el("p.ribbon", presenter.challenge_news(sight), id="rivalry"))
    if sight.practised_scores:
        compared = _compared(scene, sight.sheet[-1], sight.practised_scores)
        head.append(el("p", f"{compared} {tr('Practice is not counted.')}"))
    standings = el(
        "div.card",
        el("p.columns", el("span", tr("This round")), el("span", tr("Total")), aria_hidden="true"),
        ranking(sight, sight.showdown),
        el("p.quiet.small.aim", words.the_race) if goal and not sight.outcome else None,
        el("p.sting", sting) if sting else None,
    )
    friends = [*dict.fromkeys([*sight.challenges, *footnotes.answers])]
    afterward = el(
        "div.afterward",
        [_trophy(*one) for one in footnotes.trophies],
        [el("p.small", text) for text in _news(sight, footnotes) if text],
        el("div.card", challenge.so_far(sight, friends)) if friends else None,
        _offers(sight, footnotes),
        _ways_on(sight, footnotes),
    )
    body = el("div.outcome", el("header", head, data_won=sight.is_won), standings, afterward)
    return el("section.sheet.result", body, id="result-sheet", aria_labelledby="sheet-title")


def _news(sight: Sight, footnotes: Footnotes) -> list[str]:
    is_helped = sight.outcome and sight.helped and not sight.table.is_company
    streak = tr_n("Daily streak: {count} day.", "Daily streak: {count} days.", footnotes.streak)
    return [
        steps.rating_news(*footnotes.ratings) if footnotes.ratings else "",
        streak * bool(sight.outcome and sight.daily),
        tr("This game was helped, so it sets no best total and is not rated.") * bool(is_helped),
        footnotes.persist,
    ]


def _compared(scene: Scene, now: Sequence[int], then: Sequence[int]) -> str:
    """Where only a winner scores, what the others were allowed to score matters as much."""
    words, seat = scene.words, scene.seen.seat
    rules, sides = scene.seen.rules, scene.sight.table.sides
    if rules.all_hands_score:
        return tr_n(
            "You scored {count} point this time, and {then} in the game.",
            "You scored {count} points this time, and {then} in the game.",
            now[seat],
            then=then[seat],
        )
    pairs = (zip(words.side_names, sides.pick(scores), strict=True) for scores in (now, then))
    this_time, in_the_game = (", ".join(f"{name} {won}" for name, won in one) for one in pairs)
    return tr("This time: {now}. In the game: {then}.", now=this_time, then=in_the_game)


def _par(sight: Sight, par: int | None) -> str:
    if par is None:
        return tr("Working out par…")
    return f"{capitalized(against_par(sight.totals[sight.seen.seat], par, sight.table.rules))}."


def _trophy(title: str, feat: str, medal: Node) -> Node:
    words = el("div", el("h3", tr("New trophy: {title}", title=title)), el("p", feat))
    return el("div.card.trophy-won", medal, words)


def _offers(sight: Sight, footnotes: Footnotes) -> list[Node]:
    """The most pressing first. There is room for two."""
    offers = []
    if footnotes.erasure:
        advice = [el("p", footnotes.erasure), button(tr("Take a backup"), "export")]
        offers.append(el("div.card.advice", advice, id="erasure"))
    if sight.outcome and len(sight.challenges) == 1:
        offers += _answers(sight)
    if footnotes.step and (level := sight.table.level):
        # For translators: a button. {level} is as in "Easy".
        label = tr("Play {level}", level=LEVEL_NAMES[footnotes.step]())
        offers.append(el("div.card", steps.suggestion(level, footnotes.step, label, "step-to")))
    return offers[:2]


def _ways_on(sight: Sight, footnotes: Footnotes) -> list[Node]:
    if sight.is_practice:
        return [el("div.ways", button(tr("See all the tiles"), "deal"))]
    review, rest = (
        button(tr("Review"), "review"),
        button(tr("More"), "more", aria_haspopup="dialog"),
    )
    react = button(tr("React"), "react", aria_haspopup="dialog")
    if not sight.outcome:
        return [el("div.ways", react if sight.is_shared else review, rest)]
    share = button(tr("Share"), "share", data_share=footnotes.shared or None)
    return [
        button(tr("Play again"), "new-game", kind="primary.large", id="onward"),
        el("div.ways", review, react if sight.is_shared else share, rest),
        button(tr("Home"), "home", kind="link"),
    ]


def _answers(sight: Sight) -> list[Node]:
    names = friend_names(sight.challenges)
    return [
        button(
            tr("Answer {name}", name=name) if len(names) > 1 else tr("Send your answer"),
            "reply",
            number,
        )
        for number, name in enumerate(names)
    ]


def more(scene: Scene, footnotes: Footnotes) -> list[Node]:
    """All that a result leaves out."""
    sight, words, game = scene.sight, scene.words, scene.seen.rules.game
    is_own = bool(sight.outcome) and not sight.table.is_company
    again = button(tr("Play these tiles again"), "replay-game" if sight.outcome else "replay-round")
    entries = [
        *[button(tr("Challenge a friend"), "challenge"), *_answers(sight)] * is_own,
        *[button(tr("See the board"), "result")] * bool(sight.outcome),
        button(tr("See all the tiles"), "deal"),
        button(tr("Seats"), "players") if sight.is_shared else again,
        *[button(tr("Share"), "share")] * bool(sight.is_shared and sight.outcome),
        *[button(tr("Coach"), "coach", game)] * is_own,
        *[button(tr("Past days"), "calendar", game)] * footnotes.has_par,
    ]
    small_print = []
    if sight.outcome and (ending := scene.seen.outcome):
        last = f"{words.round_headline(ending)}. {words.round_reason(scene.seen, ending)}"
        small_print = [
            words.game_reason(sight.outcome, sight.sheet),
            tr("Last round: {result}", result=last),
        ]
        small_print += [about_par(sight.table.rules)] * footnotes.has_par
    family = family_record(footnotes.family, is_whole=footnotes.is_family_whole)
    return [
        el("div.entries", entries),
        score_sheet(sight),
        *(el("p.quiet.small", text) for text in small_print),
        *family * bool(footnotes.family),
    ]
