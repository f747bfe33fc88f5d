"""Catching a missed call is a game: the table does not say whether it would succeed."""

import pytest

from dom import to_html
from huit.features.child.prompts import prompt
from tests.positions import dealt, play
from tests.tab import Tab

EITHER = ["9D", "9D!"]


def after(last_move, **settings):
    """The opponent has gone down to one card, and the person can only draw."""
    match = dealt(["4H 6H", "9D 9C"], "5D", "QS", rules="contre-carte", moves=f"draw {last_move}")
    tab = Tab(match=match, **settings)
    tab.wait()
    return tab


def is_offered(tab):
    return "hidden" not in tab.find("catch").attributes


@pytest.mark.parametrize("autodraw", ["on", "off"])
def test_all_but_the_call_itself_is_the_same_either_way(autodraw):
    def shown(tab):
        parts = [
            tab.find(hook) for hook in ("catch", "actions", "hand", "prompt", "aside", "stock")
        ]
        return tab.phase, to_html(parts), tab.said, prompt(tab.device.scene, ["A", "B"])

    missed, called = (after(move, autodraw=autodraw) for move in EITHER)
    assert is_offered(missed)
    assert shown(missed) == shown(called)


def test_a_missed_call_is_caught_and_the_turn_goes_on():
    tab = after("9D")
    tab.press("catch")
    assert [moment.kind for moment in tab.core.commentary.moments] == ["caught"]
    tab.wait()
    assert (tab.phase, tab.moves, is_offered(tab)) == ("your-turn", "draw 9D catch", False)
    assert tab.find("seat-1").attributes["data-count"] == "3"


def test_a_call_made_ready_outlasts_the_catch():
    match = dealt(["4D 6H", "9D 9C"], "5D", rules="contre-carte")
    tab = Tab(match=play(match._replace(seats=("classic", "human")), "4D"))
    tab.wait()
    for name in ("call", "catch"):
        tab.press(name)
        tab.wait()
    tab.touch("9D")
    assert tab.moves == "4D catch 9D!"


def test_after_a_call_it_makes_no_move_and_says_so():
    tab = after("9D!")
    tab.press("catch")
    assert (tab.phase, tab.moves) == ("your-turn", "draw 9D!")
    assert tab.text("aside") == "Nice try! Bruno did call “Last card!”"


@pytest.mark.parametrize("move", EITHER)
def test_undoing_leads_back_to_the_chance_either_way(move):
    match = dealt(["4H 6H", "9D 3C"], "5D", "QS KS JH", rules="contre-carte", moves=f"draw {move}")
    tab = Tab(match=match, speed="instant")
    tab.press("draw")
    tab.wait()
    tab.type_key("undo")
    assert (tab.moves, is_offered(tab)) == (f"draw {move}", True)


def test_nobody_is_offered_to_catch_themselves():
    match = dealt(["TD 4H", "9D 9C"], "5D", rules="contre-carte", moves="TD")
    tab = Tab(match=match)
    tab.core.controls.catch()
    assert (is_offered(tab), tab.text("aside")) == (False, "There is nobody to catch.")


def test_the_next_person_may_catch_once_they_have_the_device():
    match = dealt(["9D 9C", "4H 6H"], "5D", rules="contre-carte", level="human", moves="9D")
    tab = Tab(match=match, autodraw="on")
    tab.wait()
    assert (tab.phase, is_offered(tab)) == ("hand-over", False)
    tab.press("reveal")
    tab.wait()
    tab.press("catch")
    assert tab.moves == "9D catch"
