"""Léa is a child, Mamie needs large print and Tom nothing. Their aids follow each of them."""

import json

import pytest

from huit.engine.length import Wins
from huit.engine.record import write_record
from huit.engine.tags import Person
from huit.kit import household
from huit.kit.household import Member
from huit.play import aids, preferences
from huit.play.aids import CHILD, PRINT
from huit.play.setup import Setup, begin
from tests import nodes
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.features.household.family import LEA, MAMIE, TOM, between, home
from tests.positions import dealt, finished, tagged
from tests.released import released
from tests.shell.home import Home

HANDS = ["7D 9D 2C", "KD QD 3C", "4D 6D 5C"]
FAMILY = {"Léa": {CHILD}, "Tom": set(), "Mamie": {PRINT}}
# Whether the screen has pictures and stars, a pointing hand and no figures, and large print.
FOR_LEA, FOR_TOM, FOR_MAMIE = (True, True, False), (False, False, False), (False, False, True)
FOR_ALL = True, False, True


def table(*people, hands=HANDS, **tags):
    return tagged(between(dealt(hands[: len(people)], "5D", target=Wins(2)), *people), **tags)


def family(match=None):
    tab = Device(FakeStorage(**json.loads(released("aids-v1.json"))), match)
    tab.wait()
    return tab


def screen(tab):
    tab.core.dialogs.draw()
    audience = tab.core.aids.audience(tab.device.scene, tab.core.dialogs.reader)
    assert tab.device.scene.is_guided == audience.has_only_children
    return audience


def everyones(tab):
    return {it.name: tab.core.aids.of(it) for it in household.people(tab.store)}


def take(tab):
    tab.press("reveal")
    tab.wait()


def play(tab, card):
    tab.touch(card)
    tab.wait()


def flip(tab, switch):
    tab.game.features.settings()
    tab.press(f"switch-{switch}")
    tab.press("Close")
    tab.device.resume()


def has_stars(content):
    return bool(nodes.of_class(content, "stars"))


def test_they_change_at_each_hand_over_and_outlast_a_reload_in_each_phase():
    tab = family(table(TOM, LEA, MAMIE))
    for card, expected in (("7D", FOR_TOM), ("KD", FOR_LEA), ("4D", FOR_MAMIE), ("9D", FOR_TOM)):
        for _reload in range(2):
            tab.reload()
            tab.wait()
            assert (tab.phase, screen(tab)) == ("hand-over", expected)
            assert ("data-pointed" in tab.find("reveal").attributes) == (expected == FOR_LEA)
            assert ("large" in tab.stored.get(aids.SHOWN, "")) == (expected == FOR_MAMIE)
            take(tab)
            assert screen(tab) == expected
            assert bool(tab.device.scene.pointed) == has_stars(tab.page) == (expected == FOR_LEA)
        play(tab, card)


def test_the_voice_speaks_to_the_child_and_says_to_whom_she_must_pass_the_device():
    tab = family(table(TOM, LEA, MAMIE))
    for card in ("7D", "KD", "4D", "9D"):
        take(tab)
        play(tab, card)
    said = [text for _language, text in tab.platform.voice.said]
    assert said == ["Léa’s turn!", "Play a card!", "Mamie’s turn!", "Léa’s turn!"]


def test_only_the_adults_hint_has_a_chance():
    tab = family(table(TOM, LEA))
    for card, has_chance in (("7D", True), ("KD", False)):
        take(tab)
        tab.press("hint")
        tab.wait()
        assert tab.text("advice")
        assert bool(nodes.having(tab.page, data_testid="chance")) == has_chance
        play(tab, card)


def test_a_match_is_helped_only_once_the_hand_has_pointed_at_a_choice():
    tab = family(table(TOM, MAMIE, LEA))
    for card in ("7D", "KD"):
        take(tab)
        play(tab, card)
    assert not tab.session.match.tags.helped
    take(tab)
    assert tab.session.match.tags.helped


def test_a_switch_that_is_tried_under_the_dialog_has_helped_nobody():
    tab = Device(match=begin(Setup(), 4), address="#settings", speed="instant")
    for _way in ("on", "off"):
        tab.press("For a child")
        tab.wait()
    tab.press("Close")
    tab.device.resume()
    assert len(tab.device.scene.legal) > 1
    assert not tab.session.match.tags.helped


def test_an_undo_before_the_next_person_looks_brings_back_the_movers():
    tab = family(table(LEA, MAMIE))
    take(tab)
    play(tab, "7D")
    assert screen(tab) == FOR_MAMIE
    assert tab.device.undo()
    tab.wait()
    assert (tab.moves, screen(tab)) == ("", FOR_LEA)


def test_the_last_holders_stay_while_a_computer_plays():
    tab = family(table(MAMIE, None, LEA))
    take(tab)
    tab.shown.clear()
    play(tab, "7D")
    *before, last = (tab.core.aids.audience(scene) for scene, _saved in tab.shown)
    assert ({*before}, last) == ({FOR_MAMIE}, FOR_LEA)


def test_a_rounds_end_serves_everyone():
    tab = family(table(TOM, LEA, MAMIE, hands=["7D", "KS", "QS"]))
    take(tab)
    play(tab, "7D")
    assert tab.platform.voice.said[-1][1] == "Well done, Tom!"
    for _reload in range(2):
        assert (tab.phase, screen(tab)) == ("round-over", FOR_ALL)
        assert has_stars(tab.find("table"))
        assert "+20" in tab.text("scoreboard")
        tab.reload()
        tab.wait()


def test_open_hands_are_large_for_everyone_and_the_hand_points_only_for_the_child():
    tab = family(table(TOM, LEA, MAMIE, open_hands=True))
    for card, expected in (("7D", FOR_MAMIE), ("KD", (True, True, True)), ("4D", FOR_MAMIE)):
        assert screen(tab) == expected
        play(tab, card)


def test_those_who_are_not_at_the_table_change_nothing():
    tab = family(table(TOM, Person("d4", "Zoé"), hands=["7D", "KS"]))
    take(tab)
    play(tab, "7D")
    assert {tab.core.aids.audience(scene) for scene, _saved in tab.shown} == {FOR_TOM}


def test_in_a_match_the_switches_are_the_holders_and_leave_the_table_alone():
    tab = family(table(TOM, LEA, None))
    take(tab)
    before = tab.session.match.seats, preferences.choices(tab.store)
    tab.game.features.settings()
    assert "Aids for Tom" in tab.text("panel")
    tab.press("Close")
    for switch, expected in ((CHILD, FOR_LEA), (PRINT, (True, True, True))):
        flip(tab, switch)
        assert screen(tab) == expected
    assert everyones(tab) == FAMILY | {"Tom": {CHILD, PRINT}}
    flip(tab, CHILD)
    assert (screen(tab), tab.device.scene.pointed) == (FOR_MAMIE, None)
    assert (tab.session.match.seats, preferences.choices(tab.store)) == before


def test_the_list_sets_someone_elses_and_the_lone_player_sees_no_change():
    tab = home(TOM, LEA, MAMIE)
    before = tab.saved, preferences.choices(tab.store)
    flip(tab, "person-1-child")
    flip(tab, "person-2-print")
    tab.reload()
    assert (everyones(tab), screen(tab)) == (FAMILY, FOR_TOM)
    assert (tab.saved, preferences.choices(tab.store)) == before


@pytest.mark.parametrize(("person", "expected"), [(MAMIE, FOR_MAMIE), (TOM, FOR_TOM)])
def test_whoever_is_chosen_to_play_alone_has_theirs_from_the_first_paint(person, expected):
    tab = family()
    for chosen, shown in ((person, expected), (LEA, FOR_LEA)):
        tab.choose_in_menu("New match")
        tab.press("person-0")
        tab.press(chosen.name)
        tab.shown.clear()
        tab.press("deal")
        tab.wait()
        assert {scene.is_guided for scene, _saved in tab.shown} == {shown == FOR_LEA}
        assert screen(tab).looks.items() <= {"print": "standard", **tab.settings.saved()}.items()
        assert (screen(tab), everyones(tab)) == (shown, FAMILY)


def test_someone_removed_and_brought_back_still_has_theirs():
    tab = family()
    tab.game.features.settings()
    tab.press("Remove Léa")
    assert screen_after_closing(tab) == FOR_TOM
    household.keep(tab.store, LEA)
    assert (screen_after_closing(tab), everyones(tab)) == (FOR_LEA, FAMILY)


def screen_after_closing(tab):
    tab.core.dialogs.close()
    tab.device.resume()
    return screen(tab)


def choose_traveller(tab, person):
    tab.game.features.journey()
    tab.press("traveller")
    (button,) = (
        it for it in nodes.elements(tab.find("panel"), "button") if person.name in nodes.plain(it)
    )
    nodes.press(button)


@pytest.mark.parametrize(("person", "expected"), [(MAMIE, FOR_MAMIE), (TOM, FOR_TOM)])
def test_the_map_and_its_stages_have_the_travellers(person, expected):
    tab = family()
    choose_traveller(tab, person)
    assert screen(tab).needs_large_print == (person == MAMIE)
    assert screen_after_closing(tab) == FOR_LEA
    tab.game.features.journey()
    tab.press("stage-play")
    for _reload in range(2):
        tab.wait()
        assert (tab.session.slot, screen(tab)) == ("journey", expected)
        tab.reload()
    tab.core.matches.leave_side()
    assert screen(tab) == FOR_LEA


def test_at_a_stage_the_switches_are_the_travellers():
    tab = family()
    choose_traveller(tab, MAMIE)
    tab.press("stage-play")
    flip(tab, PRINT)
    assert everyones(tab) == FAMILY | {"Mamie": set()}


def test_a_lone_child_keeps_them_on_setting_out():
    tab = Device()
    tab.press("welcome-child")
    tab.game.features.journey()
    tab.press("stage-play")
    tab.wait()
    assert (tab.session.slot, screen(tab)) == ("journey", FOR_LEA)


def test_a_new_name_changes_nothing():
    tab = family(table(MAMIE, TOM))
    household.keep(tab.store, MAMIE._replace(name="Jeanne"))
    tab.reload()
    assert (screen(tab), everyones(tab)["Jeanne"]) == (FOR_MAMIE, {PRINT})


def test_the_podium_has_stars_for_a_child_among_adults():
    tab = family(finished(table(TOM, LEA)))
    assert (tab.phase, has_stars(tab.find("finale"))) == ("match-over", True)


def test_a_lone_child_keeps_them_on_choosing_a_face():
    tab = Device()
    tab.press("welcome-child")
    tab.game.features.settings()
    tab.press("face-cat")
    tab.reload()
    assert (screen(tab), everyones(tab)) == (FOR_LEA, {"": {CHILD}})


def lay_a_table_for_two(tab):
    tab.choose_in_menu("New match")
    tab.enter("player-1", "human")
    tab.enter("name-0", "Tom")
    tab.enter("name-1", "Léa")


def test_those_who_join_a_lone_child_do_not_get_her_aids():
    tab = Device()
    tab.press("welcome-child")
    lay_a_table_for_two(tab)
    assert [len(nodes.of_class(tab.find(f"person-{n}"), "aid-mark")) for n in (0, 1)] == [1, 0]
    tab.press("deal")
    assert everyones(tab) == {"Tom": {CHILD}, "Léa": set()}


@pytest.mark.parametrize("is_dealt", [True, False])
def test_those_chosen_at_a_seat_are_kept_only_if_the_table_is_dealt(is_dealt):
    tab = Device()
    tab.press("welcome-child")
    before = tab.stored
    lay_a_table_for_two(tab)
    for seat in (0, 1):
        tab.press(f"person-{seat}")
        tab.press("For a child")
        tab.press("Close")
    tab.press("deal" if is_dealt else "Close")
    if is_dealt:
        assert everyones(tab) == {"Tom": set(), "Léa": {CHILD}}
    else:
        assert tab.stored == before


def test_at_a_links_table_only_the_first_seat_is_the_lone_child():
    tab = Device()
    tab.press("welcome-child")
    tab.reload("?deal=4&seats=human,human")
    tab.play_out_round()
    asked = [scene for scene, _saved in tab.shown if scene.legal]
    assert {(it.sight.holder, it.is_guided) for it in asked} == {(0, True), (1, False)}


@pytest.mark.parametrize("match", [None, table(TOM, Person("d4", "Zoé")), begin(Setup(2), 4)])
@pytest.mark.parametrize("people", [{}, {household.KEY: released("people-v1.json")}])
def test_the_aids_of_a_released_device_stay_with_all_who_had_them(people, match):
    settings = json.dumps(json.loads(released("settings-v2.json")) | {"child": "on"})
    tab = Device(FakeStorage(settings=settings, **people), match)
    tab.reload()
    tab.play_out_round()
    assert {tab.core.aids.audience(it) for it, _saved in tab.shown} == {(True, True, True)}
    assert all(it == {CHILD, PRINT} for it in everyones(tab).values())
    assert tab.stored["settings"] == settings


def test_the_levels_come_back_when_a_released_family_has_no_child_left():
    stored = json.loads(released("child-v3.json")) | {household.KEY: released("people-v1.json")}
    tab = Device(FakeStorage(**stored))
    preferences.choose(tab.store, seating=("human", "human", "gentle"))
    for number, level in enumerate(("gentle", "gentle", "expert")):
        flip(tab, f"person-{number}-child")
        assert preferences.preferred(tab.store).seats[2] == level


@pytest.mark.parametrize("text", ["{", '{"format": "huit-americain/aids", "version": 2}'])
def test_a_damaged_or_newer_document_is_put_aside(text):
    tab = Device(FakeStorage(**json.loads(released("aids-v1.json")) | {aids.KEY: text}))
    assert (screen(tab), text in tab.stored.values()) == (FOR_LEA, True)


def test_with_the_storage_full_they_hold_for_the_visit():
    tab = family(table(TOM, LEA))
    tab.storage.room = tab.storage.used
    flip(tab, PRINT)
    assert (screen(tab), "storage" in tab.notices) == (FOR_MAMIE, True)


def test_in_a_room_each_phone_keeps_its_own_from_match_to_match():
    room = Home()
    host = room.phone("#room")
    guests = [room.phone(), room.phone()]
    household.keep(guests[0].store, Person("with-only-a-face", face="cat"))
    flip(guests[0], CHILD)
    household.save(guests[1].store, [Member(it, 100) for it in (TOM, MAMIE)])
    flip(guests[1], "person-1-print")
    for guest, name in zip(guests, ("Léa", "Mamie"), strict=True):
        room.scan(host, guest)
        room.answer(host, guest, name)
    host.press("deal")
    host.enter("target", "single")
    for _match in range(2):
        room.wait()
        assert [screen(it) for it in (host, *guests)] == [FOR_TOM, FOR_LEA, FOR_MAMIE]
        room.play()
        assert [screen(it) for it in (host, *guests)] == [FOR_TOM, FOR_LEA, FOR_MAMIE]
        assert aids.KEY not in host.stored
        host.press("play-again")


def test_no_record_tells_of_them():
    match = table(TOM, LEA, MAMIE)
    assert json.loads(family(match).saved)["people"] == json.loads(write_record(match))["people"]


def test_a_backup_brings_them_to_a_new_device_once():
    backup, tablet = family(table(MAMIE, TOM)).export(), Device()
    assert aids.SHOWN not in backup
    assert [tablet.take(backup).verdict for _twice in range(2)] == ["backup", "nothing-new"]
    tablet.reload()
    assert (everyones(tablet), tablet.settings[CHILD]) == (FAMILY, "on")


def test_each_aid_is_merged_as_it_was_last_chosen_under_any_id():
    phone, tablet = family(), Device()
    namesakes = [it._replace(id=f"other-{it.id}") for it in (TOM, MAMIE, LEA)]
    household.save(tablet.store, [Member(it, 2_000_000_000) for it in namesakes])
    older = phone.export()
    flip(tablet, "person-2-print")
    tablet.take(older)
    assert everyones(tablet) == FAMILY | {"Léa": {CHILD, PRINT}}
    assert screen_after_closing(tablet) == FOR_TOM
    flip(tablet, "person-1-print")
    tablet.take(older)
    phone.take(tablet.export())
    assert (
        everyones(phone)
        == everyones(tablet)
        == {"Léa": {CHILD, PRINT}, "Tom": set(), "Mamie": set()}
    )


def test_a_released_backup_gives_its_aids_to_its_own_people():
    backup = json.loads(released("backup-v1-household.json"))
    backup["settings"] = {"version": 1, "print": "large"}
    tab = home(Person("z9", "Zoé"))
    tab.take(json.dumps(backup))
    found = everyones(tab)
    assert (found.pop("Zoé"), screen_after_closing(tab)) == (set(), FOR_TOM)
    assert {*map(frozenset, found.values())} == {frozenset([PRINT])}


def test_a_backup_with_no_household_gives_its_aids_to_whoever_plays_alone():
    phone, tablet = Device(), home(MAMIE, TOM)
    flip(phone, PRINT)
    tablet.take(phone.export())
    tablet.reload()
    assert everyones(tablet) == {"Mamie": {PRINT}, "Tom": set()}
