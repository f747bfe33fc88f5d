"""Who moves for a seat."""

import pytest

from huit.engine.match import LEVELS
from tests.positions import dealt
from tests.tab import Tab

CHOICE = dealt(["7D 9D 2C", "KS QS JS"], "5D")
ONE_CARD_FITS = dealt(["7D 2C", "KS QS"], "5D")
NOTHING_FITS = dealt(["7H 2C", "KS QS"], "5D", "3D")


def moves_made(match, autodraw):
    tab = Tab(match=match, autodraw=autodraw)
    tab.wait()
    assert tab.phase == "your-turn"
    return tab.moves


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_moves_by_itself(level):
    assert moves_made(CHOICE._replace(seats=(level, "human")), "off") in ("7D", "9D")


@pytest.mark.parametrize("match", [CHOICE, ONE_CARD_FITS, NOTHING_FITS])
def test_a_person_is_asked_at_the_table(match):
    assert moves_made(match, "off") == ""


def test_a_person_may_be_spared_the_chores_but_always_plays_their_own_cards():
    assert moves_made(NOTHING_FITS, "on") == "draw"
    assert (moves_made(CHOICE, "on"), moves_made(ONE_CARD_FITS, "on")) == ("", "")
