"""The switch deals gentle matches to rounds won, loses no match, and falsifies no record."""

import json

import pytest

from huit.engine.length import Rounds, Wins
from huit.engine.presets import PRESETS
from huit.play import preferences
from huit.play.result import Result
from huit.play.setup import Setup, begin
from tests.fakes import FakeStorage
from tests.positions import challenged, dealt
from tests.released import released
from tests.scorings import COUNTDOWN
from tests.tab import Tab

MIXED = ("easy", "human", "expert")


def flip(tab):
    tab.game.features.settings()
    tab.press("For a child")


def preferred_seats(tab):
    return preferences.preferred(tab.store).seats


def test_a_fresh_deal_changes_its_computers_both_ways_and_keeps_its_cards():
    match = begin(Setup().seated(("human", "easy", "expert")), 4)
    tab = Tab(match=match, speed="instant")
    flip(tab)
    assert tab.session.match.seats == preferred_seats(tab) == ("human", "gentle", "gentle")
    assert (tab.dialog, tab.text("panel-status")) == ("settings", "")
    tab.reload()
    flip(tab)
    assert tab.session.match.seats == preferred_seats(tab) == match.seats
    assert tab.session.match.rounds == match.rounds
    assert "before-child" not in tab.stored


def test_a_computer_that_is_about_to_move_moves_as_its_new_level():
    tab = Tab(match=begin(Setup().seated(MIXED), 4))
    tab.wait(0.1)
    flip(tab)
    tab.press("Close")
    tab.wait()
    gentle = Tab(match=begin(Setup().seated(("gentle", "human", "gentle")), 4))
    gentle.wait()
    assert tab.moves == gentle.moves != ""


def test_a_match_under_way_keeps_its_level_and_the_next_is_one_tap_away():
    match = dealt(["7D 9D 2C", "KD QS JS"], "5D", moves="7D KD", level="expert")
    tab = Tab(match=match, speed="instant")
    flip(tab)
    assert (tab.session.match.seats, tab.moves) == (match.seats, "7D KD")
    assert tab.text("panel-status").startswith("The computers will be gentle")
    tab.press("Start it now")
    assert tab.session.match.seats == ("human", "gentle")
    tab.press("Undo")
    assert (tab.session.match.seats, tab.moves) == (match.seats, "7D KD")
    assert tab.device.scene.pointed


def test_the_hand_comes_and_goes_as_the_dialog_closes():
    tab = Tab(match=dealt(["7D 9D 2C", "KD QS JS"], "5D", moves="7D KD"), speed="instant")
    for is_on in (True, False):
        flip(tab)
        tab.press("Close")
        tab.device.resume()
        assert bool(tab.device.scene.pointed) == is_on


def test_a_challenge_and_the_deal_of_the_day_keep_their_level_and_length():
    dared = Tab(match=challenged(begin(Setup(), 4), Result(100, 20)))
    daily = Tab(address="#daily")
    daily.press("daily-play")
    for tab in (dared, daily):
        before = tab.session.match
        flip(tab)
        assert tab.session.match.seats == ("human", "classic")
        assert tab.session.match.target == before.target


def test_a_level_chosen_in_the_meantime_stays(tab):
    flip(tab)
    preferences.choose(tab.store, level="easy")
    flip(tab)
    assert preferred_seats(tab) == ("human", "easy")


def test_a_seat_added_in_the_meantime_gets_the_earlier_level():
    tab = Tab(match=begin(Setup(level="expert"), 4))
    flip(tab)
    preferences.choose(tab.store, players=3)
    flip(tab)
    assert preferred_seats(tab) == ("human", "expert", "expert")


@pytest.mark.parametrize(
    ("name", "length"), [("child-v1.json", 100), ("child-v2.json", 200), ("child-v3.json", 100)]
)
def test_what_each_release_stored_gives_the_levels_and_the_length_back(name, length):
    tab = Tab(FakeStorage(**json.loads(released(name))))
    flip(tab)
    assert next_length(tab) == length
    assert preferred_seats(tab) == ("human", "easy", "expert")


def test_a_child_of_the_first_release_finishes_their_match_and_then_plays_for_stars():
    storage = FakeStorage(**json.loads(released("child-v1.json")))
    tab = Tab(storage, match=dealt(["7D 9D 2C", "KD QS JS"], "5D", moves="7D KD", level="gentle"))
    assert (tab.session.match.target, next_length(tab)) == (100, Wins(3))
    tab.core.matches.choose(target=50)
    tab.reload()
    assert next_length(tab) == 50


@pytest.mark.parametrize("text", ["", "human", "random human", "expert wizard", "{}"])
def test_a_damaged_note_of_the_levels_leaves_a_table_that_plays(text):
    tab = Tab(FakeStorage(**json.loads(released("child-v1.json")) | {"before-child": text}))
    flip(tab)
    assert tab.settings["child"] == "off"
    assert set(preferred_seats(tab)[1:]) in ({"gentle"}, {"expert"})


def next_length(tab):
    tab.core.matches.start_preferred()
    return tab.session.match.target


def test_the_welcome_deals_a_match_to_rounds_won():
    tab = Tab()
    tab.press("welcome-child")
    assert (tab.session.match.seats, tab.session.match.target) == (("human", "gentle"), Wins(3))


@pytest.mark.parametrize(("length", "for_child"), [(200, 3), (None, 3), (Wins(5), 5)])
def test_the_length_becomes_rounds_won_and_comes_back_each_time(length, for_child):
    tab = Tab(match=begin(Setup(target=length), 4), speed="instant")
    for expected in (Wins(for_child), length) * 2:
        flip(tab)
        assert tab.text("panel-status") == ""
        tab.reload()
        assert tab.session.match.target == next_length(tab) == expected


def test_a_length_chosen_in_the_meantime_stays(tab):
    flip(tab)
    tab.core.matches.choose_target(50)
    flip(tab)
    assert tab.session.match.target == next_length(tab) == 50


@pytest.mark.parametrize(
    "opening",
    [
        {"address": "?deal=294&level=gentle"},
        {"match": dealt(["7D 9D 2C", "KD QS JS"], "5D", moves="7D KD", level="gentle")},
    ],
    ids=["link", "save"],
)
def test_a_link_or_a_save_keeps_its_length_and_the_next_match_is_one_tap_away(opening):
    tab = Tab(**opening)
    tab.reload()
    flip(tab)
    assert tab.session.match.target == 100
    assert tab.text("panel-status").startswith("Next match: First to 3 rounds.")
    tab.press("Start it now")
    assert tab.session.match.target == Wins(3)


def test_a_countdown_has_no_length_to_change():
    tab = Tab(match=begin(COUNTDOWN, 4))
    flip(tab)
    assert (tab.session.match.target, tab.text("panel-status")) == (None, "")


def test_eight_seats_play_on_for_stars_and_the_rules_get_their_length_back():
    tab = Tab()
    tab.core.matches.choose(players=8, rules=PRESETS["makao"], level="expert")
    flip(tab)
    assert (next_length(tab), tab.session.match.seats[1:]) == (Wins(3), ("gentle",) * 7)
    flip(tab)
    assert (next_length(tab), tab.session.match.seats[1:]) == (Rounds(5), ("expert",) * 7)
    tab.core.matches.choose(players=2, rules=PRESETS["classic"])
    assert (tab.session.match.target, tab.session.match.seats[1]) == (100, "expert")
