"""The missed call: its penalty, and catching it."""

import pytest

from huit.engine.legal import LastCard
from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from tests.engine.tables import after, events_of, legal, position

STOCK = "3H 4H 6H 9H QH 3S 4S"


def played(hands, moves, rules="contre-carte", stock=STOCK):
    return after(position(hands, "5D", stock, rules), moves)


def test_a_missed_call_costs_nothing_until_it_is_caught_and_the_turn_goes_on():
    state = played("4D KC | 9D 3C 6C", "4D")
    assert (state.hands[0], state.last_card) == (("KC",), LastCard(0, called=False))
    assert legal(state) == "9D draw catch"
    assert events_of(state, "catch") == "catch forgot receive receive"
    state = after(state, "catch")
    assert (state.hands[0], state.turn, legal(state)) == (("KC", "3H", "4H"), 1, "9D draw")


def test_a_call_that_was_made_shows_the_last_card_but_cannot_be_caught():
    state = played("4D KC | 9D 3C 6C", "4D!")
    assert state.last_card == LastCard(0, called=True)
    with pytest.raises(Refusal, match="no other player has just missed the call"):
        after(state, "catch")


@pytest.mark.parametrize("move", ["9D", "draw"])
def test_only_the_very_next_move_may_catch(move):
    state = played("4D KC | 9D 3C 6C | 5C 9C", f"4D {move}")
    assert state.last_card is None
    assert "catch" not in legal(state)


def test_a_catch_under_an_attack():
    state = played("2D KC | 9D 3C", "2D")
    assert legal(state) == "take catch"
    state = after(state, "catch")
    assert (len(state.hands[0]), state.owed, legal(state)) == (3, 2, "take")


def test_a_catch_after_a_skip():
    state = played("7D KC | 9D 3C | 5C 9C", "7D")
    assert (state.turn, legal(state)) == (2, "draw catch")
    assert "catch" not in legal(played("7D KC | 9D 3C", "7D"))


def test_a_catch_under_a_skip_that_may_be_passed_on():
    state = played("AD KC | 9D 8C", "AD", PRESETS["prsi"]._replace(call=True, catch=True))
    assert (legal(state), legal(after(state, "catch"))) == ("wait catch", "wait")


def test_no_catch_after_again():
    state = played("TD KC | 9D 3C 6C", "TD")
    assert (state.turn, legal(state)) == (0, "draw")
    assert legal(after(state, "draw")) == "9D draw"


@pytest.mark.parametrize(("stock", "cards"), [(STOCK, 6), ("3H", 3)])
def test_the_penalty_is_the_one_stated_or_what_is_left(stock, cards):
    assert len(played("4D 9C | 9D 3C", "4D catch", "pesten-plus", stock).hands[0]) == cards


def test_without_catch_the_stated_penalty_is_drawn_at_once():
    state = played("4D 9C | 9D 3C", "4D", "blackjack")
    assert (state.hands[0], state.last_card) == (("9C", "3H"), None)
