"""Who moves for a seat."""

import pytest

from huit.engine.match import LEVELS
from huit.engine.moves import DRAW
from huit.engine.view import view_of
from huit.play.movers import Computer, mover_for
from huit.players.work import finish
from tests.positions import dealt

CHOICE = view_of(dealt(["7D 9D 2C", "KS QS JS"], "5D"), 0)
ONE_CARD_FITS = view_of(dealt(["7D 2C", "KS QS"], "5D"), 0)
NOTHING_FITS = view_of(dealt(["7H 2C", "KS QS"], "5D"), 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_moves_by_itself(level):
    mover = mover_for(level, {"autodraw": "off"})
    assert mover == Computer(level)
    assert finish(mover.move(CHOICE)) in CHOICE.legal


@pytest.mark.parametrize("view", [CHOICE, ONE_CARD_FITS, NOTHING_FITS])
def test_a_person_is_asked_at_the_table(view):
    assert mover_for("human", {"autodraw": "off"}).move(view) is None


def test_a_person_may_be_spared_the_chores_but_always_plays_their_own_cards():
    mover = mover_for("human", {"autodraw": "on"})
    assert finish(mover.move(NOTHING_FITS)) == DRAW
    assert (mover.move(CHOICE), mover.move(ONE_CARD_FITS)) == (None, None)
