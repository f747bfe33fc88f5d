import pytest

from tests.players.tables import move_of
from tests.positions import dealt

OTHER = "3C 4C 5C 6C 7C"


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        pytest.param("8S 2D KS QS 4H", "8S:C", id="spends its eight on a suit that it lacks"),
        pytest.param("KD 9H 2H 3H 4S", "KD", id="plays in its shortest suit"),
        pytest.param("2D QD 7D 3H 2H", "2D", id="keeps its costly cards"),
    ],
)
def test_the_gentle_player(hand, expected):
    assert move_of("gentle", dealt([hand, OTHER], "9D")) == expected


def test_it_spares_the_next_player_a_suit_that_they_drew_on():
    match = dealt(["2D 3D 2H 3H 4H", OTHER], "9D", "KS QS JS", moves="2D draw draw draw pass")
    assert move_of("gentle", match) == "2H"


def test_the_random_player_makes_any_legal_move():
    tops = [rank + "D" for rank in "34579TJQK"]
    hands = [f"2D 6D {rank}S" for rank in "34579"]
    matches = [dealt([hand, "3C 4C 5C"], top, rules="family") for hand in hands for top in tops]
    assert {move_of("random", match) for match in matches} >= {"2D", "6D", "draw"}
