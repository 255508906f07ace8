"""Devices at one table, each in its own language."""

from tests.app.together.devices import Device, Room


def test_default_names_travel_in_one_form_and_each_device_words_them():
    room = Room("pp", language="es")
    host, guest = room.host, room.guest("")
    assert ("Persona 2" in host.text(), "Player 1" in guest.text()) == (True, True)
    host.tap("start")
    room.carry().finish()
    assert host.log == guest.log
    assert [seat.name for seat in host.log.games[0].table.seats] == ["Player 1", "Player 2"]
    assert ("Player 2" in host.text(), "Persona" in guest.text()) == (False, False)


def test_a_name_that_is_a_default_in_another_language_is_accepted_and_told_apart():
    room = Room("pp", language="es")
    host, guest = room.host, room.guest("Persona 1")
    assert ("Player 1" in host.text(), "Persona 1" in host.text()) == (True, True)
    guest.tap("start")
    room.carry().turn()
    assert (host.log, host.match.table.names()) == (guest.log, ["Player 1", "Persona 1"])


def test_a_reaction_is_worded_where_it_is_heard():
    room = Room("pp", language="es")
    guest = room.guest("Bo")
    room.host.tap("start")
    room.carry().host.tap("react").tap("say", "ouch")
    room.carry()
    assert room.host.text("reactions") == "Persona 1 ¡Ay!"
    assert guest.text("reactions") == "Player 1 Ouch!"


def test_an_invitation_can_name_a_language_however_it_is_opened():
    link = f"{Room('ppp').fragment}&lang=es"
    for device in (
        Device(fragment=link),
        Device().act("open-invitation", f"https://a.test/#{link}"),
    ):
        assert (device.view["language"], device.alert) == ("es", "")
        assert device.all(data_action="join")
