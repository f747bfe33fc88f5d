"""Both sides of a room, in the whole game."""

import json

import pytest

from dom import to_html
from huit.engine.presets import PRESETS
from huit.engine.record import write_record
from huit.engine.tags import Person
from huit.features.backup import everything
from huit.features.review.practice import practice_from
from huit.features.rulebook.listing import play_label
from huit.features.statistics import together
from huit.kit import household
from huit.kit.names import rules_name
from huit.play import preferences, replaced
from huit.play.setup import Setup, begin
from huit.play.status import is_under_way
from huit.shell.links import read_address
from tests import nodes
from tests.fakes import FakeStorage
from tests.positions import play_until, single
from tests.shell.home import Home
from tests.tab import Tab


@pytest.fixture
def home():
    return Home()


def test_a_family_joins_plays_and_plays_again(home):
    host = home.phone("#room")
    guest = home.phone(home.invitation(host))
    assert guest.state == "joining"
    assert not nodes.having(guest.page, id="welcome")
    home.answer(host, guest, "Léa")
    assert guest.state == "joining"
    host.press("deal")
    host.enter("target", "single")
    home.wait()
    assert (host.dialog, guest.dialog) == (None, None)
    assert host.session.match.tags.remote == (1,)
    assert guest.device.scene.sight.view.hand == host.session.match.state.hands[1]
    for _ in range(2):
        home.play()
        assert (host.state, guest.state) == ("match-over", "match-over")
        assert guest.text("awaited") == "Waiting for the host to deal again…"
        host.press("play-again")
        home.wait()
        assert guest.device.scene.sight.view.hand == host.session.match.state.hands[1]


def hand(tab):
    return tab.device.scene.sight.view.hand


def results(tab):
    found = together.standings(together.load(tab.store), household.members(tab.store))
    return {row.person.name: row.played for row in found}


def own_match():
    return play_until(single(1), lambda it: is_under_way(it) and it.state.turn == 0)


def visit(home, guest):
    """It joins a new host, who deals."""
    host = home.phone("#room")
    home.scan(host, guest)
    home.answer(host, guest, "Léa")
    host.press("deal")
    home.wait()
    return host


def come_back(home, host, guest):
    host.press("players")
    home.scan(host, guest)
    home.answer(host, guest)
    host.core.dialogs.close()
    home.wait()


# The guest


def test_the_guests_own_match_and_choices_wait_untouched(home):
    guest = home.phone(match=own_match())
    before, own = guest.stored, hand(guest)
    host = visit(home, guest)
    host.enter("target", "single")
    home.play()
    assert guest.state == "match-over"
    assert all(guest.stored[name] == before[name] for name in before.keys() - {"tips"})
    guest.press("leave-table")  # between matches, nothing is asked
    home.wait()
    assert (guest.state, guest.dialog, hand(guest)) == ("your-turn", None, own)
    assert not host.game.features.hosting.room.guests
    guest.device.request(guest.device.scene.legal[0])
    assert guest.saved != before["game"]


def test_a_side_game_is_there_on_coming_home(home):
    guest = home.phone()
    guest.core.matches.open_side("practice", practice_from(own_match(), 0, 0))
    host = visit(home, guest)
    assert not nodes.having(guest.page, id="side-game")
    host.enter("target", "single")
    home.play()
    assert not nodes.having(guest.page, id="comparison")
    guest.press("leave-table")
    assert "Practice" in guest.text("side-game")


def test_a_first_visits_welcome_waits_at_home(home):
    _host, guest = home.table("Léa")
    assert not nodes.having(guest.page, id="welcome")
    guest.press("leave-table")
    guest.press("leave")
    home.wait()
    assert guest.find("welcome")


def test_giving_up_before_the_table_changes_nothing(home):
    host, guest = home.phone("#room"), home.phone(match=own_match())
    own = hand(guest)
    for goes_on in (False, True):
        home.scan(host, guest)
        assert guest.state == "joining"
        if goes_on:
            guest.press("join")
        guest.core.dialogs.back()
        home.wait()
        assert (guest.state, hand(guest)) == ("your-turn", own)
    assert "visiting" not in guest.stored


def test_closing_the_dialog_while_waiting_keeps_the_place(home):
    host = home.phone("#room")
    guest = home.guest(host, "Léa")
    guest.core.dialogs.back()
    assert guest.state == "joining"
    assert "Waiting for the host" in guest.text("elsewhere")
    assert "inert" in guest.find("table").attributes
    host.press("deal")
    home.wait()
    assert "hidden" in guest.find("elsewhere").attributes
    assert hand(guest) == host.session.match.state.hands[1]


def test_an_invitation_may_be_pasted_with_words_around_it(home):
    host, guest = home.phone("#room"), home.phone()
    guest.game.links.paste(f"Viens jouer : {home.invitation(host)} !")
    home.answer(host, guest, "Léa")
    assert host.find("guest")


def test_the_dialogs_follow_the_table(home):
    host = home.phone()
    host.core.matches.choose(rules=PRESETS["makao"])
    host.game.features.room()
    guest = home.guest(host, "Léa")
    host.press("deal")
    home.wait()
    name = rules_name(PRESETS["makao"])
    assert guest.session.match.rules == PRESETS["classic"]
    guest.press("help-button")
    assert f"Rules in force: {name}" in guest.text("panel")
    assert "The bulb" not in guest.text("panel")
    guest.press("Close")
    guest.press("menu")
    assert "Undo" not in guest.text("panel")
    assert "Challenge" not in guest.text("panel")
    guest.press("more-item")
    assert name in guest.text("panel")
    guest.core.dialogs.close()
    guest.game.features.review()
    assert "once it has ended" in guest.text("panel")
    assert str(host.session.match.deal) not in to_html([host.page, guest.page])


def test_the_toolbar_says_whose_table_it_is(home):
    _host, guest = home.table("Léa", **{"name-0": "Mamie"})
    assert "Mamie\u2069’s table" in guest.text("visited")


def play_a_preset(tab):
    tab.game.features.rulebook.receive(PRESETS["switch"])
    tab.press(play_label(PRESETS["switch"], 2))


WAYS_OUT = {
    "toolbar": lambda tab: tab.press("leave-table"),
    "new match": lambda tab: tab.choose_in_menu("New match"),
    "daily": lambda tab: tab.choose_in_menu("Deal of the day"),
    "journey": lambda tab: tab.choose_in_menu("The journey"),
    "put aside": lambda tab: tab.game.features.put_aside(),
    "rules": play_a_preset,
    "link": lambda tab: tab.game.links.paste("https://example.org/?deal=7"),
    "file": lambda tab: tab.game.features.inbox.receive(write_record(single(7)).encode()),
    "own room": lambda tab: tab.game.links.open_dialog(read_address("#room")),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_guest_leaves_only_when_asked(home, way):
    host, guest = home.table("Léa")
    before = guest.stored
    WAYS_OUT[way](guest)
    guest.press("stay")
    home.wait()
    assert guest.stored == before
    assert hand(guest) == host.session.match.state.hands[1]
    guest.core.dialogs.close()
    WAYS_OUT[way](guest)
    guest.press("leave")
    home.wait()
    assert guest.dialog != "leave"
    assert not guest.device.scene.sight.remote
    assert host.device.scene.sight.away == (1,)


def test_a_childs_aids_change_no_match(home):
    tabs = home.table("Léa")
    saved = [tab.saved for tab in tabs]
    for tab in tabs:
        assert tab.game.features.child_switch.turn(True) is None
        tab.device.resume()
        assert tab.device.scene.is_guided
    assert [json.loads(tab.saved)["seats"] for tab in tabs] == [
        json.loads(it)["seats"] for it in saved
    ]


def test_a_cut_line_draws_a_curtain_and_lifts_it(home):
    host, guest = home.table("Léa")
    home.cut(guest)
    assert guest.state == "cut-off"
    assert "come back by itself" in guest.text("elsewhere")
    assert "come back by itself" in guest.said[-1]
    guest.press("scan-again")
    guest.core.dialogs.back()
    home.cut(guest, is_cut=False)
    home.play()
    assert (host.state, guest.state) == ("match-over", "match-over")


@pytest.mark.parametrize("trouble", ["reload", "cut"])
def test_losing_the_host_after_the_end_leaves_the_result_in_sight(home, trouble):
    host, guest = home.table("Léa")
    home.play()
    home.reload(host) if trouble == "reload" else home.cut(guest)
    assert (guest.state, "hidden" in guest.find("elsewhere").attributes) == ("match-over", True)
    assert "out of reach" in guest.said[-1]
    if trouble == "cut":
        home.cut(guest, is_cut=False)
        assert "Waiting" in guest.text("awaited")
        host.press("play-again")
    else:
        guest.press("Scan a new code")
        assert guest.dialog == "room-scan"
        host.press("play-again")
        host.press("own-phones")
        home.scan(host, guest)
        home.answer(host, guest)
        host.press("deal")
    home.wait(10)  # a result that has just been shown stays for a while
    assert hand(guest) == host.session.match.state.hands[1]


def test_a_guest_who_reloads_is_told_how_to_come_back(home):
    host, guest = home.table("Léa")
    for _ in range(2):
        home.reload(guest)
        assert "scan a new code" in guest.notices["room"]
    come_back(home, host, guest)
    assert not guest.notices
    assert hand(guest) == host.session.match.state.hands[1]


@pytest.mark.parametrize("since", ["playing alone", "the next day", "leaving"])
def test_a_seat_that_was_given_up_is_not_offered(home, since):
    guest = home.phone(match=own_match())
    visit(home, guest)
    if since == "leaving":
        guest.press("leave-table")
        guest.press("leave")
    home.reload(guest)
    if since == "playing alone":
        guest.device.request(guest.device.scene.legal[0])
    elif since == "the next day":
        guest.store.set("visiting", str(int(guest.stored["visiting"]) - 86_400))
    home.reload(guest)
    assert not guest.notices


def test_each_device_counts_a_match_once_and_can_review_it(home):
    host, lea, tom = home.table("Léa", "Tom", **{"name-0": "Mamie"})
    household.keep(lea.store, known := Person("lea-at-home", "léa"))
    home.play()
    home.reload(lea)
    come_back(home, host, lea)  # which brings the record again
    assert results(host) == results(tom) == {"Mamie": 1, "Léa": 1, "Tom": 1}
    assert results(lea) == {"Mamie": 1, "léa": 1, "Tom": 1}
    ((name, kept),) = replaced.stored_matches(lea.store).items()
    assert (kept.tags.people[1], kept.tags.remote) == (known, (0, 2))
    assert kept.rounds == host.session.match.rounds
    lea.press("review")
    assert lea.dialog == "review"
    home.reload(lea)
    lea.core.matches.take_back(name)
    home.wait()
    lea.press("review")
    assert lea.dialog == "review"
    assert results(lea)["léa"] == 1
    lea.core.dialogs.close()
    lea.press("play-again")
    lea.press("deal")
    assert lea.session.match.seats == ("human", "classic")


def test_a_guest_with_no_room_to_save_plays_and_reviews(home):
    guest = home.phone(storage=FakeStorage(room=0))
    host = visit(home, guest)
    host.enter("target", "single")
    home.play()
    guest.press("review")
    assert guest.dialog == "review"


def test_a_closed_room_sends_guests_home_but_leaves_them_their_result(home):
    host, guest = home.table("Léa")
    host.game.features.hosting.close()
    home.wait()
    assert guest.notices["room"] == "The host has closed the room."
    assert not guest.device.scene.sight.remote
    host = visit(home, guest)
    host.enter("target", "single")
    home.play()
    host.game.features.hosting.close()
    home.wait(20)
    assert guest.state == "match-over"
    guest.press("Back to my match")
    assert not guest.device.scene.sight.remote


def test_another_tab_does_not_cost_a_guest_its_seat(home):
    host, guest = home.table("Léa")
    Tab(guest.storage)
    guest.core.follow_storage(is_cleared=False)
    home.play()
    assert (host.state, guest.state) == ("match-over", "match-over")
    guest.press("leave-table")
    assert guest.state == "elsewhere"


def test_an_invitation_opens_in_a_tab_that_had_stepped_aside(home):
    host, guest = home.phone("#room"), home.phone()
    Tab(guest.storage)
    guest.core.follow_storage(is_cleared=False)
    home.scan(host, guest)
    assert guest.state == "joining"


def test_a_backup_carries_the_record_but_not_the_means_to_take_a_seat(home):
    _host, guest = home.table("Léa")
    home.play()
    assert {"visiting", "room/guest"} <= guest.stored.keys()
    other = home.phone()
    backup = everything.export(guest.session, guest.store, guest.settings)
    other.game.features.inbox.receive(backup.encode())
    assert results(other) == results(guest) != {}
    assert len(replaced.stored_matches(other.store)) == 1
    assert not {"visiting", "room/guest"} & other.stored.keys()


def test_a_guest_hears_nothing_of_its_own_hidden_match(home):
    host = home.phone("#room")
    guest = home.phone(home.invitation(host), match=own_match())
    assert not guest.said
    home.answer(host, guest, "Léa")
    guest.core.dialogs.back()
    assert not [line for line in guest.said if "Your turn" in line]


def test_an_update_says_what_it_would_cost(home):
    for tab in home.table("Léa"):
        tab.game.installation.hear("update")
        assert "scanned again" in tab.notices["update"]


def test_a_guests_language_is_its_own(home):
    host, guest = home.table("Léa")
    home.cut(guest)
    guest.choose_in_menu("Settings")
    guest.press("Français")
    assert "Quitter" in guest.text("visited")
    assert "L’hôte ne répond plus" in guest.text("elsewhere")
    assert host.settings["language"] != "fr"


def test_a_guest_may_host_the_next_time(home):
    host, guest = home.table("Léa", **{"name-0": "Mamie"})
    home.play()
    guest.game.features.room()
    guest.press("leave")
    home.scan(guest, host)
    home.answer(guest, host, "Mamie")
    guest.press("deal")
    guest.enter("target", "single")
    home.play()
    assert results(host) == results(guest) == {"Mamie": 2, "Léa": 2}


# The host


def test_a_rooms_table_is_never_the_preferred_one(home):
    host, _guest = home.table("Léa")
    assert preferences.preferred(host.store).seats == ("human", "classic")
    host.store.set(preferences.KEY, None)
    home.reload(host)
    assert preferences.preferred(host.store).seats == ("human", "classic")


def test_a_deal_in_the_address_is_not_the_rooms(home):
    host = home.phone("?deal=7#room")
    home.guest(host, "Léa")
    host.press("deal")
    assert host.session.match.deal != 7


def test_other_rules_or_another_length_deal_to_the_same_guests(home):
    host, guest = home.table("Léa")
    before = host.stored["preferences"]
    host.enter("target", "200")
    play_a_preset(host)
    home.wait()
    view = guest.device.scene.sight.view
    assert (view.rules, view.target) == (PRESETS["switch"], 200)
    assert host.stored["preferences"] == before


@pytest.mark.parametrize("way", ["players", "new-match", "menu"])
def test_changing_the_table_leads_to_the_rooms_dialog(home, way):
    host, _guest = home.table("Léa")
    before = host.saved
    host.choose_in_menu("New match") if way == "menu" else host.press(way)
    assert host.dialog.startswith("room")
    host.core.dialogs.back()
    home.wait()
    assert (host.saved, host.device.scene.sight.away) == (before, ())


def test_the_table_is_laid_again_if_someone_has_left(home):
    host, lea, tom = home.table("Léa", "Tom")
    home.play()
    lea.press("leave-table")
    home.wait()
    host.press("play-again")
    host.press("deal")
    home.wait()
    assert hand(tom) == host.session.match.state.hands[1]


def test_playing_again_names_a_guest_who_is_away_and_waits_for_them(home):
    host, lea, _tom = home.table("Léa", "Tom")
    home.play()
    home.cut(lea)
    before = host.saved
    host.press("play-again")
    home.wait()
    assert (host.saved, host.text("panel-status")) == (before, "No longer connected: Léa.")
    home.cut(lea, is_cut=False)
    host.press("deal")
    home.wait()
    assert hand(lea) == host.session.match.state.hands[1]


def test_after_carrying_on_guests_are_told_get_the_record_and_play_the_next(home):
    host, lea, tom = home.table("Léa", "Tom", **{"name-0": "Mamie"})
    home.cut(tom)
    for control in ("players", "carry-on", "room-confirm"):
        host.press(control)
    home.wait()
    assert "goes on at the host’s device" in lea.text("elsewhere")
    home.play()
    home.cut(tom, is_cut=False)
    assert "Waiting for the host" in lea.text("elsewhere")
    assert results(lea) == results(tom) == results(host) == {"Mamie": 1, "Léa": 1, "Tom": 1}
    host.press("play-again")
    host.press("deal")
    home.wait()
    assert [hand(host), hand(lea), hand(tom)] == list(host.session.match.state.hands)


def faces(tab):
    return [it.face for it in tab.device.scene.sight.people]


def guest_wearing(home, host, face):
    guest = home.phone(home.invitation(host))
    guest.press(f"guest-face-{face}")
    home.answer(host, guest)
    return guest


def test_a_face_that_is_taken_gives_way_to_a_free_one(home):
    host = home.phone("#room")
    first, second, third = (guest_wearing(home, host, it) for it in ("pig", "pig", "fox"))
    host.press("deal")
    host.enter("target", "single")
    home.play()
    assert faces(host) == faces(third) == ["fox", "pig", "panda", "cat"]
    assert [it.face for it in household.people(second.store)] == ["pig"]
    home.reload(host, "#room")
    for guest in (third, second, first):
        home.scan(host, guest)
        home.answer(host, guest)
    host.press("deal")
    assert faces(host) == ["fox", "cat", "panda", "pig"]


def test_someone_seated_later_at_the_hosts_device_keeps_their_face(home):
    host = home.phone()
    for person in (Person("mamie", "Mamie"), Person("papi", "Papi", "pig")):
        household.keep(host.store, person)
    host.game.features.room()
    guest_wearing(home, host, "pig")
    host.press("room-table")
    host.press("add-seat")
    host.enter("player-2", "human")
    host.press("room-done")
    host.press("deal")
    assert faces(host) == ["fox", "panda", "pig"]


def test_the_sheet_under_the_room_asks_before_dealing_without_the_guests(home):
    host = home.phone("#new")
    host.press("own-phones")
    guest = home.guest(host, "Léa")
    host.core.dialogs.back()
    before = host.saved
    host.press("deal")
    host.core.dialogs.back()
    assert host.saved == before
    host.press("deal")
    host.press("room-confirm")
    home.wait()
    assert host.saved != before
    assert guest.game.features.visiting.visit.stage == "closed"


def test_after_the_hosts_reload_the_seats_are_away_until_a_new_scan(home):
    host, guest = home.table("Léa")
    home.reload(host)
    assert (host.device.scene.sight.away, guest.state) == ((1,), "cut-off")
    assert hand(host) == host.session.match.state.hands[0]
    come_back(home, host, guest)
    home.play()
    assert (host.state, guest.state) == ("match-over", "match-over")


@pytest.mark.parametrize(("moves", "way"), [(4, "new-match"), (2_000, "play-again")])
def test_after_the_hosts_reload_a_new_match_asks_who_plays(home, moves, way):
    host, _guest = home.table("Léa")
    home.play(moves)
    home.reload(host)
    before = host.saved
    host.press(way)
    assert host.find("own-phones")
    assert host.saved == before
    host.press("deal")
    assert host.session.match.seats == ("human", "classic")


@pytest.mark.parametrize("term", ["target", "rules"])
def test_after_the_hosts_reload_other_terms_wait_for_the_guests(home, term):
    host, guest = home.table("Léa")
    home.reload(host)
    before = host.saved
    assert host.game.features.child_switch.turn(True) is None
    host.enter("target", "200") if term == "target" else play_a_preset(host)
    assert host.saved == before
    home.scan(host, guest)
    home.answer(host, guest)
    host.press("deal")
    home.wait()
    assert guest.dialog is host.dialog is None
    assert getattr(guest.device.scene.sight.view, term) in (200, PRESETS["switch"])


def test_rules_chosen_after_someone_has_left_are_those_dealt(home):
    host, lea, tom = home.table("Léa", "Tom")
    lea.game.features.visiting.leave()
    home.wait()
    play_a_preset(host)
    host.press("deal")
    home.wait()
    assert tom.device.scene.sight.view.rules == PRESETS["switch"]


@pytest.mark.parametrize("way", ["carry-on", "stand-in-1"])
def test_a_match_can_end_without_its_guest(home, way):
    host, _guest = home.table("Léa")
    home.reload(host)
    home.play()
    host.press("show-room")
    host.press(way)
    host.core.dialogs.close()
    home.play()
    assert host.state == "match-over"
    has_passed = any(scene.phase == "hand-over" for scene, _saved in host.shown)
    assert has_passed == (not host.session.match.tags.remote) == (way == "carry-on")


ELSEWHERE = {
    "side game": lambda tab: tab.core.matches.open_side("practice", single(3)),
    "link": lambda tab: tab.game.links.paste("https://example.org/?deal=7"),
    "file": lambda tab: tab.game.features.inbox.receive(write_record(single(7)).encode()),
}


@pytest.mark.parametrize("way", ELSEWHERE)
def test_guests_wait_while_the_host_plays_something_else(home, way):
    host, guest = home.table("Léa")
    home.play(moves=4)
    match = host.session.match
    ELSEWHERE[way](host)
    home.wait()
    assert guest.state == "joining"
    assert "no match under way with you" in guest.text("elsewhere")
    if host.session.is_beside:
        host.press("leave-side")
    else:
        host.core.matches.take_back(*replaced.copies_of(host.store, match))
    home.wait()
    assert host.session.match == match
    assert [hand(host), hand(guest)] == list(match.state.hands)
    assert guest.state == guest.phase


def test_guests_wait_while_another_tab_has_the_match(home):
    host, guest = home.table("Léa")
    Tab(host.storage)
    host.core.follow_storage(is_cleared=False)
    home.wait(12)
    assert guest.state == "cut-off"
    assert "Your guests are waiting" in host.text("elsewhere")
    host.press("take-over")
    home.play()
    assert (host.state, guest.state) == ("match-over", "match-over")


def test_a_host_with_no_seat_sees_no_hand_and_counts_the_match(home):
    host = home.phone("#room")
    for name in ("Léa", "Tom"):
        home.guest(host, name)
    host.press("room-table")
    host.press("switch-table-only")
    host.press("room-done")
    host.press("deal")
    host.shown.clear()
    host.enter("target", "single")
    home.play()
    assert not any(scene.sight.view.hand for scene, _saved in host.shown)
    home.reload(host)
    assert results(host) == {"Léa": 1, "Tom": 1}


def test_practice_does_not_carry_a_deal_that_is_still_secret():
    match = begin(Setup().seated(("human", "human")), 987654321)
    assert practice_from(match, 0, 0).deal != match.deal
    assert practice_from(single(7), 0, 0).deal == 7


def test_a_guests_move_leaves_for_the_host_once_its_card_has_had_a_frame():
    home = Home()
    host = home.phone("#room")
    guest = home.guest(host, "Tom", speed="fast")
    host.press("deal")
    home.wait()
    while not guest.device.scene.legal:
        host.device.deal_next()
        if legal := host.device.scene.legal:
            host.device.request(legal[0])
        home.wait()
    before = host.saved
    guest.device.request(guest.device.scene.legal[0])
    home.wifi.deliver()
    assert (host.saved, guest.phase) == (before, "waiting")
    guest.wait(0.1)
    home.wifi.deliver()
    assert host.saved != before
