"""After three draws in a row, once ever."""

import json

import pytest

from tests.fakes import FakeStorage
from tests.nodes import having
from tests.positions import dealt
from tests.released import released
from tests.tab import Tab

NOTHING_FITS = dealt(["7H 2C 3C", "KD QD JD"], "5D", "4S 6S 9S 2S 3S 4C")


def is_offered(tab):
    return bool(having(tab.page, data_testid="autodraw-offer"))


def after_draws(count, match=NOTHING_FITS, storage=None, **settings):
    tab = Tab(storage, match, speed="instant", **settings)
    for _ in range(count):
        tab.press("draw")
    return tab


def test_it_comes_with_the_third_draw_and_is_announced_once():
    tab = after_draws(2)
    assert not is_offered(tab)
    for name in ("draw", "pass", "draw"):
        tab.press(name)
        tab.wait()
        assert is_offered(tab)
    assert sum(line.startswith("Draw and pass for you") for line in tab.said) == 1


def test_yes_takes_over_at_once():
    tab = after_draws(3)
    tab.press("Yes")
    tab.wait()
    assert tab.moves.startswith("draw draw draw pass")
    assert (json.loads(tab.stored["settings"])["autodraw"], is_offered(tab)) == ("on", False)


def test_no_is_for_good():
    tab = after_draws(3)
    tab.press("No, thank you")
    assert (tab.settings["autodraw"], is_offered(tab)) == ("off", False)
    assert not is_offered(after_draws(3, storage=tab.storage))


def test_ignored_it_goes_with_the_second_card():
    tab = after_draws(3, dealt(["7H 2C 3C", "KD QD JD"], "5D", "4S 6S 9D 2D"))
    tab.touch("9D")
    tab.wait()
    tab.press("draw")
    assert is_offered(tab)
    tab.touch("2D")
    assert not is_offered(tab)


def test_with_one_draw_a_turn_it_takes_three_turns():
    hands = ["7H 3C 4C 5C", "KD QD 9D 6D"]
    tab = after_draws(1, dealt(hands, "5D", "4S 3S 7S", rules="family"))
    for _ in range(2):
        assert not is_offered(tab)
        tab.press("pass")
        tab.wait()
        tab.press("draw")
    assert is_offered(tab)


def test_a_child_is_not_asked():
    tab = after_draws(3, child="on")
    assert (is_offered(tab), "autodraw-offered" in tab.stored) == (False, False)


@pytest.mark.parametrize("is_full", [False, True])
def test_the_stored_mark_is_enough(is_full):
    storage = FakeStorage(0 if is_full else 10**7, **json.loads(released("offers-v1.json")))
    assert not is_offered(after_draws(3, storage=storage))
