import json

import pytest

from huit.engine.naming import MAX_NAME
from huit.kit.documents import UNREADABLE
from huit.kit.settings import CHOICES
from tests.fakes import FakeStorage
from tests.released import released
from tests.tab import Tab


def test_settings_fall_back_one_by_one():
    saved = {"speed": "warp", "felt": "blue", "deck": 4, "name-west": ["x"], "name-east": "Léa"}
    settings = Tab(FakeStorage(settings=json.dumps(saved))).settings
    assert [settings[key] for key in saved] == ["normal", "blue", "standard", "", "Léa"]


@pytest.mark.parametrize("text", ["", "{", "[]", "null"])
def test_damaged_settings_give_the_defaults(text):
    settings = Tab(FakeStorage(settings=text)).settings
    assert all(settings[key] == values[0] for key, values in CHOICES.items())


@pytest.mark.parametrize("text", ['{"version": 1, "felt": "bl', '{"version": 2, "felt": "teal"}'])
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
    assert saved == {"version": 1, "haptics": True, "felt": "red", "speed": "slow"}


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
    settings.update({"name-west": typed})
    assert settings["name-west"] == kept


def test_released_settings_all_hold():
    text = released("settings-v1.json")
    saved = {key: value for key, value in json.loads(text).items() if key != "version"}
    settings = Tab(FakeStorage(settings=text)).settings
    assert {key: settings[key] for key in saved} == saved
