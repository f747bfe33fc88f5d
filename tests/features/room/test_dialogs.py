import re

import pytest

from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.features.room import parts
from huit.features.room.guest_dialog import KEY
from huit.kit import household
from huit.kit.storage import PREFIX
from huit.play import preferences
from huit.play.network import Contact
from huit.shell.links import read_address
from tests import nodes
from tests.fakes import FakeStorage
from tests.network import FakeNetwork
from tests.released import released
from tests.shell.home import Home


@pytest.fixture
def home():
    return Home()


@pytest.fixture
def host(home):
    return home.phone("#room")


def status(tab):
    return tab.text("panel-status")


def guests(host):
    return [nodes.plain(it) for it in nodes.having(host.page, data_testid="guest")]


def seated(host):
    match = host.session.match
    return [
        it.name if it else level for it, level in zip(match.tags.people, match.seats, strict=True)
    ]


def is_looking(tab):
    has_picture = bool(nodes.having(tab.page, id="camera"))
    assert has_picture == (tab.network.on_code is not None)
    return has_picture


def paste(tab, hook, text):
    tab.enter(hook, text)
    tab.find(hook).handlers["key"]("Enter")


def reopen(host):
    host.game.links.open_dialog(read_address("#room"))


def replied(home, link):
    guest = home.phone(link)
    guest.press("join")
    home.wait(0)
    return guest, guest.find("reply").attributes["data-code"]


def test_guests_follow_the_host_in_the_order_in_which_they_came(home, host):
    before = preferences.preferred(host.store)
    links = [home.invitation(host)]
    for name in ("Zoé", "<b>Al</b>"):
        guest = home.guest(host, name)
        links.append(home.invitation(host))
        assert status(host) == f"Welcome, {name}!"
    assert (guests(host), len(set(links))) == (["Zoé", "<b>Al</b>"], 3)
    assert "Zoé" in guest.text("panel-body")
    assert status(guest).startswith("You are in!")
    host.press("deal")
    home.wait()
    assert (seated(host), host.session.match.tags.remote) == (["", "Zoé", "<b>Al</b>"], (1, 2))
    assert (host.dialog, guest.dialog, is_looking(host)) == (None, None, False)
    assert [it.name for it in household.people(host.store)] == [""]
    assert preferences.preferred(host.store) == before


def test_after_a_reload_the_sheet_does_not_seat_the_guests(home):
    host, _guest = home.table("Zoé")
    home.reload(host, "#new")
    assert "Zoé" not in host.text("panel")
    assert not nodes.having(host.page, value="Zoé")


def test_it_takes_two_people(home, host):
    before = host.saved
    host.press("room-table")
    host.press("add-seat")
    host.press("room-done")
    host.press("deal")
    assert (status(host).startswith("It takes two people"), host.saved) == (True, before)
    home.guest(host, "Zoé")
    assert status(host) == "Welcome, Zoé!"
    host.press("deal")
    assert seated(host) == ["", "Zoé", "classic"]


def test_the_sheets_rules_go_into_the_room_but_not_its_computers(home):
    host = home.phone("#new")
    (family,) = (
        it
        for it in nodes.elements(host.find("field-rules"), "option")
        if nodes.plain(it) == "Family"
    )
    host.enter("field-rules", family.attributes["value"])
    host.enter("field-target", "rounds5")
    host.press("Each on their own phone")
    home.guest(host, "Zoé")
    host.press("deal")
    match = host.session.match
    assert (match.rules, match.target, seated(host)) == (PRESETS["family"], Rounds(5), ["", "Zoé"])


def test_a_second_person_may_share_the_hosts_device(home, host):
    host.press("room-table")
    host.press("add-seat")
    host.enter("player-1", "human")
    host.enter("name-1", "Papi")
    host.press("room-done")
    home.guest(host, "Zoé")
    host.press("deal")
    assert (seated(host), host.session.match.tags.remote) == (["", "Zoé", "Papi"], (1,))


def test_a_tablet_hosts_with_no_seat(home, host):
    host.press("room-table")
    host.press("This device is the table")
    host.press("room-done")
    home.guest(host, "Zoé")
    host.press("deal")
    assert status(host).startswith("It takes two people")
    home.guest(host, "Al")
    host.press("deal")
    assert (seated(host), host.session.match.tags.remote) == (["Zoé", "Al"], (0, 1))


def test_a_guest_can_answer_while_the_host_looks_at_the_rules(home, host):
    guest = home.phone(home.invitation(host))
    host.press("room-table")
    assert not is_looking(host)
    host.core.dialogs.back()
    home.answer(host, guest, "Zoé")
    assert (guests(host), is_looking(host)) == (["Zoé"], True)


def test_the_camera_closes_at_a_full_table_and_opens_for_a_freed_seat(home, host):
    host.press("room-table")
    for _ in range(6):
        host.press("add-seat")
    host.press("room-done")
    guest = home.guest(host, "Zoé")
    assert (is_looking(host), "table is full" in host.text("panel-body")) == (False, True)
    host.press("Send Zoé away")
    home.wait(1)
    assert (guests(host), is_looking(host), guest.dialog) == ([], True, "room-out")
    guest.press("Scan again")
    guest.network.on_code(home.invitation(host))
    assert (guest.find("guest-name").attributes["value"], is_looking(guest)) == ("Zoé", False)
    home.answer(host, guest)
    assert guests(host) == ["Zoé"]


def test_namesakes_are_told_apart(home, host):
    for _ in range(2):
        home.guest(host, "Al")
    assert guests(host) == ["Al 1", "Al 2"]
    host.press("deal")
    assert len(host.session.match.tags.remote) == 2


def test_someone_who_has_gone_quiet_is_shown_but_not_dealt_to(home, host):
    sleeper, _other = home.guest(host, "Zoé"), home.guest(host, "Al")
    home.cut(sleeper)
    assert (guests(host), status(host)) == (["Al"], "No longer connected: Zoé.")
    assert "Zoé not connected" in host.text("panel-body")
    home.cut(sleeper, is_cut=False)
    assert (guests(host), sleeper.dialog) == (["Zoé", "Al"], "room-in")


def test_closing_either_dialog_costs_nobody_a_seat(home, host):
    guest = home.guest(host, "Zoé")
    host.core.dialogs.back()
    guest.core.dialogs.back()
    home.wait()
    assert not is_looking(host)
    reopen(host)
    reopen(host)
    assert (guests(host), is_looking(host), host.core.dialogs.depth) == (["Zoé"], True, 1)
    host.press("deal")
    home.wait()
    assert guest.device.scene.sight.remote == (1,)


def test_leaving_an_empty_room_or_a_reply_goes_back_to_ones_own_match(home, host):
    guest, _code = replied(home, home.invitation(host))
    for tab in (guest, host):
        tab.core.dialogs.back()
        home.wait()
        tab.choose_in_menu("New match")
        assert (tab.dialog, tab.state) == ("new", tab.phase)


def test_closing_the_room_is_asked_about(home, host):
    guest = home.guest(host, "Zoé")
    host.press("Close the room")
    assert not is_looking(host)
    host.core.dialogs.back()
    assert guests(host) == ["Zoé"]
    host.press("Close the room")
    host.press("room-confirm")
    home.wait()
    assert (host.dialog, is_looking(host)) == (None, False)
    assert status(guest).startswith("The host has closed the room")


def test_in_mid_match_the_camera_is_only_for_someone_away(home):
    host, zoe, _al = home.table("Zoé", "Al")
    reopen(host)
    assert (guests(host), is_looking(host)) == (["Zoé", "Al"], False)
    home.reload(zoe)
    assert (guests(host), is_looking(host)) == (["Al"], True)
    host.press("Let a computer play")
    assert "Zoé a computer is playing" in host.text("panel-body")
    home.scan(host, zoe)
    home.answer(host, zoe)
    assert (guests(host), is_looking(host)) == (["Zoé", "Al"], False)
    assert host.device.scene.sight.stand_ins == ()


def test_a_seat_goes_to_a_phone_that_does_not_know_whose_it_was(home):
    host, zoe = home.table("Zoé")
    home.reload(zoe)
    reopen(host)
    other = home.guest(host, "Zoë")
    assert "next one" in status(other)
    host.press("Give this seat to Zoë")
    home.wait()
    assert (seated(host), other.dialog, guests(host)) == (["", "Zoë"], None, ["Zoë"])


def test_carrying_on_at_this_device(home):
    host, _guest = home.table("Zoé")
    before = host.session.match
    reopen(host)
    host.press("Carry on at this device")
    host.press("room-confirm")
    match = host.session.match
    assert (match.tags.remote, match.rounds, host.dialog) == ((), before.rounds, None)


def test_a_guest_is_remembered_and_enter_goes_on(home, host):
    storage = FakeStorage()
    storage.texts[PREFIX + KEY] = released("room-guest-v1.json")
    guest = home.phone(home.invitation(host), storage=storage)
    assert guest.find("guest-name").attributes["value"] == "Mamie Jo"
    assert guest.find("guest-name").handlers["key"]("Enter")
    home.wait(0)
    assert guest.stored[KEY] == released("room-guest-v1.json").strip()
    host.network.on_code(guest.find("reply").attributes["data-code"])
    assert status(host) == "Code read. Connecting…"
    home.wait(1)
    assert nodes.having(host.find("guest"), data_portrait="koala")


def test_either_code_can_be_sent_and_later_news_is_not_hidden(home, host):
    link = home.invitation(host)
    guest, code = replied(home, link)
    host.press("Send the invitation")
    guest.press("Send the code")
    assert (host.platform.outbox.codes, guest.platform.outbox.codes) == ([link], [code])
    for tab in (host, guest):
        tab.core.dialogs.tell("Copied")
    paste(host, "reply-field", code)
    home.wait(1)
    assert (status(host)[:7], status(guest)[:10]) == ("Welcome", "You are in")
    assert host.find("reply-field").attributes["value"] == ""


def test_the_host_is_told_of_a_wrong_or_used_code(home, host):
    link = home.invitation(host)
    (_first, code), (second, late) = replied(home, link), replied(home, link)
    paste(host, "reply-field", link)
    assert status(host).startswith("This is an invitation: ")
    paste(host, "reply-field", code)
    home.wait(1)
    paste(host, "reply-field", late)
    assert status(host).startswith("Someone else has used that invitation: ")
    home.wait(50)
    assert (len(guests(host)), status(second).startswith("Still waiting")) == (1, True)


def test_the_host_is_told_of_a_phone_on_another_network(home, host):
    guest, code = replied(home, home.invitation(host))
    guest.network.lines[-1].is_cut = True
    paste(host, "reply-field", code)
    home.wait(13)
    assert "same Wi-Fi" in status(host)


def test_a_guest_is_told_of_a_wrong_code_or_release(home, host):
    link, guest = home.invitation(host), home.phone("#new")
    guest.press("Join a table")
    paste(guest, "invitation-field", "https://example.org/")
    assert status(guest).startswith("This is not an invitation: ")
    guest.network.release = "ffffffff"
    guest.network.on_code(link)
    assert ("different versions" in status(guest), guest.network.lines) == (True, [])
    guest.core.dialogs.back()
    assert (guest.dialog, is_looking(guest)) == ("new", False)


@pytest.mark.parametrize(
    ("address", "advice"), [("https://a.example/", "Allow it"), ("http://a.example/", "https")]
)
def test_a_refused_camera_says_why_and_can_be_tried_again(home, monkeypatch, address, advice):
    monkeypatch.setattr(FakeNetwork, "has_camera", False)
    monkeypatch.setattr(FakeNetwork, "address", address)
    host, guest = home.phone("#room"), home.phone("#new")
    guest.press("Join a table")
    home.wait(0)
    FakeNetwork.has_camera = True
    for tab in (host, guest):
        assert advice in status(tab)
        tab.press("Try again")
        home.wait(0)
        assert (status(tab), is_looking(tab)) == ("", True)


@pytest.mark.parametrize(
    ("host_name", "warns"),
    [
        *((it, True) for it in ("localhost:8000", "127.0.0.1", "[::1]:80", "a.localhost")),
        *((it, False) for it in ("localhost.example", "127.example", "192.168.1.2:8000")),
    ],
)
def test_a_loopback_address_is_warned_of(home, monkeypatch, host_name, warns):
    monkeypatch.setattr(FakeNetwork, "address", f"http://{host_name}/huit/")
    host = home.phone("#room")
    home.guest(host, "Zoé")
    assert (f"Guests cannot open {host_name}" in host.text("panel-body")) == warns
    assert guests(host) == ["Zoé"]


def test_news_follows_a_change_of_language(home, host):
    home.guest(host, "Zoé")
    assert status(host) == "Welcome, Zoé!"
    host.settings.override("language", "de")
    assert status(host) == "Willkommen, Zoé!"


def test_a_code_is_one_path_with_its_margin(home):
    network = FakeNetwork(home.wifi)
    network.draw_code = lambda _text, then: then(
        [[True, True, False], [False] * 3, [True, False, True]]
    )
    code = parts.Code(network, lambda: None).draw("text", "A code", "reply", "code")
    (path,) = nodes.elements(code, "path")
    assert nodes.having(code, viewBox="0 0 11 11")
    assert re.findall(r"M(\d+) (\d+)h(\d+)", path.attributes["d"]) == [
        ("4", "4", "2"),
        ("4", "6", "1"),
        ("6", "6", "1"),
    ]


@pytest.mark.parametrize("fragment", ["#settings", "#help"])
def test_the_camera_closes_when_an_address_opens_another_dialog(home, host, fragment):
    home.guest(host, "Zoé")
    host.game.links.open_dialog(read_address(fragment))
    assert (host.dialog, is_looking(host)) == (fragment[1:], False)


def test_the_host_is_told_of_having_no_network_until_it_has_one(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tests.network.Contact", lambda *given: Contact(*given[:3], ()))
        host = home.phone("#room")
        assert "no network" in status(host)
    home.wait(10)
    assert (status(host), "#join=" in home.invitation(host)) == ("", True)


def test_a_guest_is_told_of_having_no_network(home, host, monkeypatch):
    guest = home.phone(home.invitation(host))
    monkeypatch.setattr("tests.network.Contact", lambda *given: Contact(*given[:3], ()))
    guest.press("join")
    home.wait(0)
    assert status(guest).startswith("This phone is on no network")


def test_a_guest_who_answers_too_late_is_told_that_the_table_is_full(home, host):
    host.press("room-table")
    for _ in range(6):
        host.press("add-seat")
    host.press("room-done")
    late, code = replied(home, home.invitation(host))
    host.network.on_code(code)
    host.press("room-table")
    host.press("add-seat")
    home.wait(1)
    assert status(late).startswith("The table is full")
