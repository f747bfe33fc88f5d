"""Runs, and two identical cards in one hand."""

from unittest.mock import Mock

import pytest

from huit.engine import legal
from huit.engine.moves import parse_move
from huit.table.hand import Holding
from tests.nodes import elements, having, of_class, plain
from tests.positions import dealt
from tests.tab import Tab
from tests.table.last_terms import RUNS, TWINS, thirty_cards
from tests.table.test_several_cards import touched


def seated(hand, **settings):
    other = " ".join(["3S", "3H", "6C", "QC", "TC", "9C"][: len(hand.split())])
    return Tab(match=dealt([hand, other], "5C", rules=RUNS), speed="instant", **settings)


def order(tab):
    return [plain(of_class(it, "card-order")) for it in elements(tab.find("hand"), "button")]


def test_a_run_is_numbered_as_it_is_built_and_can_be_cut_short():
    tab = touched(seated("6S 5D 6D 7S 4D KH"), "5D 6D 6S")
    assert order(tab) == ["3", "1", "2", "", "", ""]
    assert tab.text("prompt") == "Go on with the run, or lay."
    assert order(touched(tab, "6D")) == ["", "1", "", "", "", ""]
    assert touched(tab, "4D").moves == "5D+4D"


def test_a_card_that_cannot_be_continued_costs_no_extra_tap():
    assert touched(seated("5D 7D 6S KH"), "5D").moves == "5D"


@pytest.mark.parametrize("moment", range(3))
def test_a_run_that_leaves_one_card_can_be_called_at_any_point(moment):
    tab = seated("5D 6D 6S KH")
    for place, card in enumerate(["5D", "6D", "6S"]):
        if place == moment:
            tab.press("call")
        tab.touch(card)
    assert tab.moves == "5D+6D+6S!"


def test_a_run_that_leaves_no_card_wins_the_round():
    tab = touched(seated("5D 6D 6S"), "5D 6D 6S")
    assert (tab.moves, tab.phase) == ("5D+6D+6S", "round-over")


def test_a_reload_in_mid_run_puts_the_cards_back():
    tab = touched(seated("5D 6D 6S KH"), "5D 6D")
    tab.reload(speed="instant")
    assert (tab.phase, tab.moves, order(tab)) == ("your-turn", "", [""] * 4)


def test_undo_of_a_run():
    tab = touched(seated("5D 6D 6S KH QS"), "5D 6D 6S")
    tab.wait()
    tab.type_key("undo")
    assert (tab.moves, len(tab.device.scene.sight.view.hand)) == ("", 5)


def test_a_child_is_led_through_a_run_with_twins():
    tab = seated("5D 6D 6D 6S KH", child="on")
    while not tab.moves:
        (button,) = having(tab.find("hand"), data_pointed="")
        tab.touch(button.attributes["data-card"], "data-twin" in button.attributes)
    (move,) = tab.session.match.rounds[0].moves
    assert (len(move.cards), move.call) == (4, True)


def test_twins_laid_together():
    tab = Tab(match=TWINS, speed="instant")
    tab.touch("7D", 1)
    assert order(tab)[:2] == ["", "1"]
    tab.touch("7D", 0)
    assert order(tab)[:2] == ["2", "1"]
    tab.press("lay")
    assert (tab.moves, tab.device.scene.sight.view.hand) == ("7D+7D", ("7S", "9H", "4C"))


@pytest.mark.parametrize("twin", [0, 1])
def test_of_two_twins_the_one_touched_leaves_and_the_other_keeps_its_key(twin):
    tab = Tab(match=TWINS, speed="instant")
    before = Holding(list(TWINS.state.hand), current=1 - twin)
    tab.touch("7D", twin)
    tab.press("lay")
    scene = tab.shown[-1][0]
    after = before.following(scene, list(scene.sight.view.hand))
    assert (tab.moves, after.cards[after.current]) == ("7D", "7D")
    assert after.keys == [key for place, key in enumerate(before.keys) if place != twin]


def test_the_twin_of_a_card_deep_in_a_run_is_dimmed_and_leaves_the_run_alone():
    tab = touched(seated("5D 5D 6D 6S 7S KH"), "5D 6D 6S")
    twins = having(tab.find("hand"), data_card="5D")
    assert [it.attributes["aria-disabled"] for it in twins] == ["false", "true"]
    tab.touch("5D", 1)
    assert (tab.device.scene.chosen, tab.platform.shaken) == (("5D", "6D", "6S"), ["5D"])


def test_thirty_cards_are_played_without_a_search_of_their_runs(monkeypatch):
    match = thirty_cards()
    monkeypatch.setattr(legal, "layings", search := Mock())
    tab = Tab(match=match, speed="instant")
    tab.make(parse_move("3D+4D+4D+5D+5S+6S+6H"))
    assert (len(tab.device.scene.sight.view.hand), search.called) == (23, False)
