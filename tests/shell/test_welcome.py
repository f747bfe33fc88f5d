"""A first visit is offered three ways to play, and need choose none."""

import json

import pytest

from huit.engine.moves import DRAW
from huit.engine.presets import CLASSIC, PRESETS
from huit.kit.house_rules.origins import origins
from huit.kit.names import rules_name
from huit.play import preferences
from huit.play.setup import Setup, begin
from huit.play.status import is_touched
from tests.fakes import FakeStorage
from tests.nodes import controls, having
from tests.positions import dealt
from tests.released import released
from tests.tab import Tab

STORAGES = [{}, {"room": 0}, {"refused": True}]


def is_welcomed(tab):
    return bool(having(tab.page, data_testid="welcome"))


@pytest.fixture(autouse=True)
def _nothing_fits_at_first(monkeypatch):
    match = dealt(["7H 2C 3C", "KD QS JS"], "5D", "4S 6S 9S 2D")._replace(id="first")
    monkeypatch.setattr("huit.play.session.begin", lambda _setup: match)


def draw_and_pass(tab):
    for name in ("draw", "draw", "draw", "pass"):
        tab.press(name)
    tab.wait()


@pytest.mark.parametrize("storage", STORAGES, ids=str)
def test_it_blocks_nothing_and_goes_with_the_first_card(storage):
    tab = Tab(FakeStorage(**storage), speed="instant")
    assert (tab.phase, tab.dialog) == ("your-turn", None)
    names = [name for name, _node in controls(tab.find("welcome"))]
    assert names == ["Classic", "As we play at home", "For a child"]
    draw_and_pass(tab)
    tab.device.request(DRAW)
    assert is_welcomed(tab)
    tab.touch("2D")
    assert not is_welcomed(tab)
    assert "welcome" not in tab.stored


@pytest.mark.parametrize("is_short_screen", [False, True])
def test_a_tip_that_it_has_covered_is_given_again(tab, is_short_screen):
    tab.platform.hides_talk = is_short_screen
    draw_and_pass(tab)
    tab.press("draw")
    assert tab.stored["tips"] == "draw turn"
    tab.touch("2D")
    tab.wait()
    assert ("Be first to empty" in tab.text("aside")) == is_short_screen


def test_it_outlasts_a_reload_until_it_is_answered(tab):
    tab.reload()
    tab.press("Classic")
    assert not is_welcomed(tab)
    tab.reload()
    assert not is_welcomed(tab)


def test_home_opens_the_questions(tab):
    tab.press("As we play at home")
    assert (tab.dialog, is_welcomed(tab)) == ("home-question", False)


@pytest.mark.parametrize("storage", STORAGES, ids=str)
def test_a_child_keeps_the_cards_just_dealt(storage):
    tab = Tab(FakeStorage(**storage), speed="instant")
    tab.press("For a child")
    assert (tab.session.match.id, tab.device.scene.sight.players) == ("first", ("human", "gentle"))
    assert (tab.device.scene.pointed, is_welcomed(tab)) == (DRAW, False)


def test_a_child_gets_a_new_match_if_the_computer_has_played(tab):
    draw_and_pass(tab)
    tab.press("For a child")
    assert tab.session.match.seats == ("human", "gentle")
    assert not is_touched(tab.session.match)


def test_another_match_is_an_answer(tab):
    tab.press("new-match")
    assert not is_welcomed(tab)


@pytest.mark.parametrize("address", ["?deal=1", "?deal=x", "?rules=french", "?challenge=1"])
@pytest.mark.parametrize("has_come_before", [False, True])
def test_a_link_gets_none(address, has_come_before):
    storage = Tab().storage if has_come_before else None
    assert not is_welcomed(Tab(storage, address=address))


@pytest.mark.parametrize("key", ["settings", "preferences", "game"])
def test_a_player_of_an_earlier_release_gets_none(key):
    assert not is_welcomed(Tab(FakeStorage(**{key: released(f"{key}-v1.json")})))


def test_the_stored_welcome_stands_only_beside_its_own_match():
    texts = json.loads(released("offers-v1.json"))
    match = begin(Setup(), 1)
    assert is_welcomed(Tab(FakeStorage(**texts), match._replace(id=texts["welcome"])))
    assert not is_welcomed(Tab(FakeStorage(**texts), match))


@pytest.mark.parametrize(("code", "preset"), [("de", "maumau"), ("nl", "pesten")])
def test_the_local_game_comes_first_and_the_classic_one_is_still_dealt(code, preset):
    tab = Tab(speed="instant", language=code)
    assert preferences.preferred(tab.store).rules.roles == CLASSIC.roles
    names = [name for name, _node in controls(tab.find("welcome"))]
    assert (len(names), names[0]) == (4, rules_name(PRESETS[preset]))
    assert next(iter(origins())) == preset
    tab.press("welcome-local")
    assert (tab.session.match.rules, is_welcomed(tab)) == (PRESETS[preset], False)
    tab.reload(language="en")
    tab.press("new-match")
    assert tab.session.match.rules == PRESETS[preset]
