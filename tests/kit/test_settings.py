import json

import pytest

from huit.engine.naming import MAX_NAME
from huit.kit.documents import UNREADABLE
from huit.kit.seating import seat_names
from huit.kit.settings import CHOICES
from tests.fakes import FakeStorage
from tests.released import released
from tests.tab import Tab


def test_settings_fall_back_one_by_one():
    saved = {"speed": "warp", "felt": "blue", "deck": 4, "name-2": ["x"], "name-6": "Léa"}
    settings = Tab(FakeStorage(settings=json.dumps(saved))).settings
    assert [settings[key] for key in saved] == ["normal", "blue", "standard", "", "Léa"]


@pytest.mark.parametrize("text", ["", "{", "[]", "null"])
def test_damaged_settings_give_the_defaults(text):
    settings = Tab(FakeStorage(settings=text)).settings
    assert all(settings[key] == values[0] for key, values in CHOICES.items())


@pytest.mark.parametrize("text", ['{"version": 1, "felt": "bl', '{"version": 3, "felt": "teal"}'])
def test_damaged_or_newer_settings_are_kept_before_a_change_is_saved(text):
    tab = Tab(FakeStorage(settings=text))
    tab.settings.update({"speed": "slow"})
    assert [tab.store.get(name) for name in tab.store.names(UNREADABLE)] == [text]
    assert Tab(tab.storage).settings["speed"] == "slow"


def test_damaged_settings_stay_in_place_when_there_is_no_room_for_a_copy():
    tab = Tab(FakeStorage(settings="x" * 500))
    tab.storage.room = tab.storage.used + 100
    tab.settings.update({"speed": "slow"})
    assert (tab.settings["speed"], tab.store.get_shared("settings")) == ("slow", "x" * 500)


def test_a_change_keeps_unknown_settings_and_those_of_another_tab():
    first = Tab(FakeStorage(settings='{"haptics": true}'))
    Tab(first.storage).settings.update({"felt": "red"})
    first.settings.update({"speed": "slow"})
    saved = json.loads(first.store.get("settings"))
    assert saved == {"version": 2, "haptics": True, "felt": "red", "speed": "slow"}


def test_a_value_from_the_address_is_for_this_visit_only():
    tab = Tab(speed="instant")
    tab.settings.update({"felt": "red"})
    assert (tab.settings["speed"], Tab(tab.storage).settings["speed"]) == ("instant", "normal")
    tab.settings.update({"speed": "slow"})
    assert tab.settings["speed"] == "slow"


@pytest.mark.parametrize(
    ("typed", "kept"), [(" Mamie \n Jo ", "Mamie Jo"), ("x" * 99, "x" * MAX_NAME), ("\ud800", "?")]
)
def test_a_name_is_tidied(typed, kept):
    settings = Tab().settings
    settings.update({"name-2": typed})
    assert settings["name-2"] == kept


@pytest.mark.parametrize("name", ["settings-v1.json", "settings-v2.json"])
def test_released_settings_all_hold_and_are_saved_in_the_newest_version(name):
    newest = json.loads(released("settings-v2.json"))
    tab = Tab(FakeStorage(settings=released(name)))
    assert {"version": 2} | {
        key: tab.settings[key] for key in newest.keys() - {"version"}
    } == newest
    tab.settings.update({"felt": "red"})
    assert json.loads(tab.store.get("settings")) == newest | {"felt": "red"}


@pytest.mark.parametrize("is_from_backup", [False, True])
@pytest.mark.parametrize(
    ("seats", "names"),
    [
        ("human easy", "Zoé Mamie"),
        ("human easy easy", "Zoé Papi Léo"),
        ("human easy easy easy", "Zoé Papi Mamie Léo"),
        ("easy human easy", "Léo Zoé Papi"),
    ],
)
def test_a_name_given_to_a_compass_point_stays_at_its_place(seats, names, is_from_backup):
    text, players = released("settings-v1.json"), seats.split()
    tab = Tab() if is_from_backup else Tab(FakeStorage(settings=text))
    if is_from_backup:
        tab.settings.merge(json.loads(text), replaces=False)
    assert seat_names(players, [None] * len(players), tab.store, tab.settings) == names.split()


def test_an_older_backup_gives_a_name_only_to_a_chair_that_has_none():
    settings = Tab().settings
    settings.update({"name-2": "Jo"})
    settings.merge(json.loads(released("settings-v1.json")), replaces=False)
    assert (settings["name-2"], settings["name-4"]) == ("Jo", "Mamie")
