"""Each opponent's last move stays by their seat until the viewer plays."""

import pytest

from dom import to_text
from huit.engine.view import view_of
from huit.table.cast import LastMove, last_moves, token
from tests.positions import dealt
from tests.tab import Tab

HANDS = ["7D 3C 4C", "KS QS JS", "7H 6H 5H"]


def seen(match):
    return last_moves(view_of(match, 0))


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("", {}),
        ("7D draw draw", {1: LastMove(drawn=2)}),
        ("7D draw draw draw pass 7H", {1: LastMove(drawn=3), 2: LastMove("7H")}),
        ("7D draw draw draw pass 7H draw", {1: LastMove(drawn=3), 2: LastMove("7H")}),
        ("7D draw draw draw pass 7H draw 4H", {}),
    ],
)
def test_they_gather_and_go(moves, expected):
    assert seen(dealt(HANDS, "5D", "2S 3S 4S 4H", moves=moves)) == expected


def test_a_card_drawn_then_played_shows_both():
    (move,) = seen(dealt(HANDS, "5D", "2S 9D", moves="7D draw draw 9D")).values()
    assert to_text(token(move)) == "9+2"


@pytest.mark.parametrize(
    ("moves", "expected"), [("2D take", LastMove(drawn=2)), ("QD", LastMove(is_skipped=True))]
)
def test_a_turn_lost_to_the_viewers_card(moves, expected):
    match = dealt(["2D QD 4C", *HANDS[1:]], "5D", rules="american", moves=moves)
    assert seen(match) == {1: expected}


def test_it_is_by_the_seat_after_a_reload_and_is_no_card_of_the_hand():
    tab = Tab(match=dealt(["7D 3C", "7H 6H"], "5D", moves="7D 7H"))
    assert "last-card suit-H" in repr(tab.find("seat-1"))
    assert "data-card" not in repr(tab.find("seat-1"))
