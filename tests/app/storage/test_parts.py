import pytest

from chickenfoot.app.storage.document import NewerVersionError
from chickenfoot.app.storage.parts import Part

PART = Part("sample", list, list, list, upgrades=(lambda old: [old], lambda old: [*old, "third"]))


@pytest.mark.parametrize(
    ("version", "data"), [(1, "first"), (2, ["first"]), (3, ["first", "third"])]
)
def test_each_version_goes_through_the_upgrades_that_it_lacks(version, data):
    latest = PART.wrap(PART.unwrap({"version": version, "data": data}))
    assert latest == {"version": 3, "data": ["first", "third"]}


def test_a_later_version_is_told_apart_from_damage():
    with pytest.raises(NewerVersionError, match="format 4"):
        PART.unwrap({"version": 4})
    with pytest.raises(ValueError, match="no format version 0"):
        PART.unwrap({"version": 0, "data": []})
