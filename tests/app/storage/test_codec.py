from typing import Annotated, NamedTuple

import pytest

from chickenfoot.app.kit import codec
from chickenfoot.app.model.fields import Date, Name, TileText
from chickenfoot.engine import Tile


class Pair(NamedTuple):
    name: Name
    count: int


class Sample(NamedTuple):
    day: Date | None
    tiles: Annotated[tuple[TileText, ...], codec.last(2)]
    rows: dict[str, Annotated[Pair, codec.AS_ROW]]
    shares: list[float]
    is_on: bool


VALUE = Sample("2026-03-14", (Tile(0, 1), Tile(2, 3)), {"a": Pair("Zoë", 2)}, [0.5], True)
DATA = {
    "day": "2026-03-14",
    "tiles": ["0-1", "2-3"],
    "rows": {"a": ["Zoë", 2]},
    "shares": [0.5],
    "is_on": True,
}


def test_a_value_is_written_and_read_by_its_declared_type():
    assert codec.write(Sample, VALUE) == DATA
    assert codec.read(Sample, DATA) == VALUE
    assert codec.read(Sample, DATA | {"day": None, "tiles": ["9-9", "1-0", "2-3"]})[:2] == (
        None,
        VALUE.tiles,
    )


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"day": "14 March"}, "day should be a date"),
        ({"tiles": "0-1"}, "tiles should be a list"),
        ({"tiles": ["0-99"]}, "'0-99' is not a tile"),
        ({"rows": {"a": ["Zoë"]}}, "count should be a whole number"),
        ({"rows": {"a": ["Zoë", True]}}, "should be a whole number"),
        ({"rows": {"a": ["Zoë", -1]}}, "is out of range"),
        ({"rows": {"\ud800": ["Zoë", 1]}}, "a key of rows is not valid Unicode"),
        ({"shares": [float("nan")]}, "each of shares is out of range"),
        ({"is_on": 1}, "is_on should be true or false"),
    ],
)
def test_damage_is_named(damage, cause):
    with pytest.raises(ValueError, match=cause):
        codec.read(Sample, DATA | damage)


def test_a_missing_field_is_damage():
    with pytest.raises(ValueError, match="count is missing"):
        codec.read(Pair, {"name": "Zoë"})


def test_a_long_name_is_cut_short_unless_the_reading_is_strict():
    assert codec.read(Name, "x" * 21) == "x" * 20
    with pytest.raises(ValueError, match="has 21"):
        codec.read(Name, "x" * 21, is_strict=True)


def test_a_number_may_have_lost_its_point_in_an_editor():
    assert codec.read(Sample, DATA | {"shares": [2]}).shares == [2]
