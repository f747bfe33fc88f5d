"""What decides a blocked round."""

import pytest

from huit.engine.round import tie_break
from tests.engine.tables import after, position


@pytest.mark.parametrize(
    ("hands", "dealer", "winner", "decided_by"),
    [
        ("9C | 2C 3C | 9S", 2, 1, "points"),
        ("2C 3C | 9C | 5C", 2, 2, "cards"),
        ("5S | 9C | 5C", 2, 0, "order"),
        ("5S | 9C | 5C", 0, 2, "order"),
        ("2S 3S | 5S | 5C", 2, 1, "order"),
    ],
)
def test_points_then_cards_then_the_order_of_play(hands, dealer, winner, decided_by):
    state = after(position(hands, "KD", dealer=dealer), "pass pass pass")
    assert (state.outcome.winner, tie_break(state)) == (winner, decided_by)
