"""One game's rating and levels, on the stats screen."""

from chickenfoot import games
from chickenfoot.app.kit import charts, tiles
from chickenfoot.app.kit.html import Node, button, el
from chickenfoot.app.model.flocks import FLOCKS, LEVEL_NAMES
from chickenfoot.app.model.rating import suggested_level
from chickenfoot.app.model.stats import Stats
from chickenfoot.app.play.views import steps
from chickenfoot.app.storage.profile import Profile
from chickenfoot.language import tr, tr_n
from chickenfoot.phrases import rounded


def card(profile: Profile, game: str) -> Node:
    stats, level, ratings = (
        profile.stats(game),
        profile.settings.level(game),
        games.scale(game).ratings,
    )
    step, waiting = suggested_level(stats.form, level), len(profile.notebook(game).puzzles)
    wins = stats.wins_by_level()
    rungs = [_rung(name, ratings[name], wins[name], name == level) for name in reversed(ratings)]
    about = (
        tr_n(
            "Your habits, and {count} puzzle to solve",
            "Your habits, and {count} puzzles to solve",
            waiting,
        )
        if waiting
        else tr("Your habits, and puzzles to solve")
    )
    return el(
        "section.card",
        el("h2", tr("Your ladder")),
        _rating(stats, ratings),
        _suggestion(level, step) if step else None,
        el("ol.rungs", rungs, aria_label=tr("Levels, the hardest first")),
        button([el("span", tr("Coach")), el("small", f" {about}")], "coach", game, "primary"),
        id="ladder",
    )


def _suggestion(level: str, step: str) -> Node:
    label = tr("Switch to {level}", level=LEVEL_NAMES[step]())
    return steps.suggestion(level, step, label, "take-level")


def _rating(stats: Stats, levels: dict[str, int]) -> list[Node]:
    if not stats.ratings:
        return [el("p", tr("Finish a game with no hint or undo, and you will have a rating."))]
    now = stats.ratings[-1]
    nearest = min(levels, key=lambda level: abs(levels[level] - now.value))
    played = tr_n(
        "From {count} game without help.", "From {count} games without help.", stats.rated
    )
    told = (
        tr("It will swing until you have played more.")
        if now.is_provisional
        else tr("You play most like {level}.", level=LEVEL_NAMES[nearest]())
    )
    # For translators: a note after a rating's figure.
    doubt = " " + tr("provisional") if now.is_provisional else ""
    figure = [el("b", str(rounded(now.value))), el("span", doubt)]
    marks = {LEVEL_NAMES[level](): rating for level, rating in levels.items()}
    return [
        el("p.rating", el("span", tr("Rating") + " "), figure, id="rating"),
        el("p.quiet", f"{played} {told}"),
        charts.rating(stats.ratings, marks),
    ]


def _rung(level: str, rating: int, wins: int, is_chosen: bool) -> Node:
    flock = FLOCKS[level]
    return el(
        "li",
        tiles.bird(flock.leader, "glum" * bool(wins)),
        el(
            "p",
            el("b", LEVEL_NAMES[level]()),
            el("small", f" {flock.title} · {rating}"),
        ),
        el(
            "span",
            el("b", tr("Your level") + " ") if is_chosen else None,
            el("small", tr_n("{count} win", "{count} wins", wins) if wins else ""),
        ),
        aria_current=is_chosen and "true",
    )
