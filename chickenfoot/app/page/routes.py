"""Finds what a control does, by the name in its `data-action`."""

from chickenfoot.app.home import setup, start, starting
from chickenfoot.app.kit import actions
from chickenfoot.app.kit.actions import Action
from chickenfoot.app.learn import opening as learning
from chickenfoot.app.options import help as helping
from chickenfoot.app.options import settings, summary
from chickenfoot.app.page import entrances
from chickenfoot.app.play import sharing
from chickenfoot.app.records import backups, stats
from chickenfoot.app.session.state import State
from chickenfoot.app.study import opening
from chickenfoot.app.today import opening as today

# The modules whose actions work on any screen.
_ANYWHERE = (
    start,
    starting,
    setup,
    entrances,
    settings,
    helping,
    summary,
    stats,
    backups,
    opening,
    sharing,
    learning,
    today,
)


def find(state: State, name: str) -> Action | None:
    """The screen's own controls come first."""
    return state.screen.find(name) or actions.find(name, state, *_ANYWHERE)
