"""What a result says about things outside its game, looked up in the player's record."""

from chickenfoot.app.kit.medals import medal
from chickenfoot.app.kit.names import name_key
from chickenfoot.app.model.match import Match
from chickenfoot.app.model.rating import suggested_level
from chickenfoot.app.play import sharing
from chickenfoot.app.play.player import Player
from chickenfoot.app.play.views.result import Footnotes
from chickenfoot.app.session import saving


def footnotes(player: Player, match: Match) -> Footnotes:
    state, table = player.state, match.table
    given = [name for name, stamp in player.notices.items() if stamp == match.stamp]
    notices = Footnotes(
        erasure=saving.erasure(state) if "erasure" in given else "",
        persist=saving.PERSIST() if given == ["persist"] else "",
    )
    if match.is_practice or not match.game.is_over:
        return notices
    stats, level = state.profile.stats(match.slot.game), state.settings.level(match.slot.game)
    is_own_table = table.level == level and not (match.deal_day or match.challenges)
    names = [*map(name_key, table.names())] * table.is_company
    record = state.profile.family_record if names else []
    return notices._replace(
        family=[one for one in record if name_key(one.name) in names],
        is_family_whole=not names or state.profile.is_family_whole,
        answers=[one.second for one in stats.contests if one[:2] == (table.key, match.game.code)],
        trophies=[
            (one.title, one.feat, medal(one.emblem)) for one in state.profile.trophies_of(match)
        ],
        shared=sharing.for_a_share_sheet(state, match),
        is_new_best=player.is_new_best,
        streak=state.profile.streak.on(state.profile.today) if match.daily else 0,
        has_par=bool(match.deal_day),
        par=state.pars.of(match),
        ratings=stats.rating_change(match),
        step=suggested_level(stats.form, level) if is_own_table else None,
    )
