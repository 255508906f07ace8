import pytest

from chickenfoot import games
from chickenfoot.engine.outcome import by_seat, places


@pytest.mark.parametrize("game", games.TITLES)
def test_every_value_of_every_option_reads_back_from_a_link_and_from_a_stats_key(game):
    for option in games.rules_type(game).options().values():
        for value in option.values:
            assert repr(option.read(option.write(value))) == repr(value)
            assert option.is_added or repr(option.expand(option.abbreviate(value))) == repr(value)
            assert option.shown(value)


def test_level_sides_share_a_place_and_partners_share_a_value():
    assert places([(7,), (3,), (7,), (9,)]) == (2, 1, 2, 4)
    assert by_seat(((0, 2), (1, 3)), (40, 15)) == (40, 15, 40, 15)
