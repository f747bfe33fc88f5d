"""The review, operated through its controls."""

import pytest

from huit.play.setup import Setup, begin
from tests import nodes
from tests.positions import dealt, finished
from tests.tab import Tab

MATCH = dealt(["7D 7S 2D", "3D 7H 2H"], "5D", moves="2D 3D 7D 7H 7S")


@pytest.fixture
def tab(expert):
    expert.costs = [7]
    tab = Tab(match=MATCH, speed="instant")
    tab.press("Review the round")
    return tab


def step(tab):
    return int(tab.find("review-slider").attributes["value"])


def test_buttons_slider_and_keys_move_through_the_round(tab):
    tab.press("Next move")
    assert "You play the 2 of diamonds." in tab.text("review-caption")
    tab.enter("Move", 4)
    tab.press("Previous move")
    assert step(tab) == 3
    for key, reached in (("ArrowRight", 4), ("End", 6), ("Home", 0), ("ArrowLeft", 0)):
        assert tab.find("panel").handlers["key"](key)
        assert step(tab) == reached
    assert not tab.find("panel").handlers["key"]("Tab")


def test_the_analysis_can_be_stopped_and_resumed(tab, expert):
    tab.press("Stop")
    tab.wait()
    assert not expert.views
    tab.press("Resume")
    tab.wait()
    assert "Move 1" in tab.text("review-expert")


def test_the_experts_conclusion_is_read_out_without_cutting_the_step_short(tab):
    tab.press("Next move")
    tab.wait()
    assert tab.text("review-speech") == "You play the 2 of diamonds."
    assert tab.text("review-conclusion") == "Your choices cost 7% in chances of winning the match."


def test_closing_the_dialog_stops_the_analysis(tab, expert):
    tab.press("Close")
    tab.wait()
    assert not expert.views


def test_practice_starts_from_one_of_the_persons_moves_and_leads_back(tab):
    own = tab.session.match
    tab.press("Try again from here")
    assert tab.text("panel-status") == "Go to one of your own moves first."
    tab.enter("Move", 3)
    tab.press("Try again from here")
    assert (tab.dialog, tab.moves) == (None, "2D 3D")
    assert "this does not count" in tab.text("aside")
    tab.play_out_round()
    assert "The same result as before." in tab.text("comparison")
    tab.press("Back to my match")
    assert tab.session.match == own


@pytest.mark.usefixtures("expert")
def test_another_round_leaves_the_focus_on_its_picker_and_drops_the_last_message():
    tab = Tab(match=finished(begin(Setup(target=200), 5)), speed="instant")
    tab.choose_in_menu("Review the round")
    (moves,) = nodes.of_class(tab.page, "review-moves")
    moves.handlers["key"]("Home")
    tab.press("Try again from here")
    assert tab.text("panel-status")
    tab.enter("Round", 0)
    assert not nodes.having([tab.find("panel-body"), tab.find("panel-foot")], autofocus="")
    assert not tab.text("panel-status")
