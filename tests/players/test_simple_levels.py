import pytest
from hypothesis import given, settings

from huit.engine.legal import is_legal
from huit.engine.match import ARENA_LEVELS, LEVELS
from huit.players.thinking import think
from huit.players.work import finish
from tests.players.tables import move_of, positions, to_move
from tests.positions import dealt

OTHER = "3C 4C 5C 6C 7C"


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        pytest.param("2S 3S 4S 6S 7H", "draw", id="draws when it cannot play"),
        pytest.param("8S 2D KS QS JS", "2D", id="keeps its eight"),
        pytest.param("KD 9H 2H 3H 4S", "9H", id="prefers its longest suit to points"),
        pytest.param("2D QD 7D 9H 2H", "QD", id="sheds most points in that suit"),
        pytest.param("KD 2D 9H 2H 4S", "KD", id="sheds most points between equal suits"),
        pytest.param("9H 8H 8S 2D 3D", "3D", id="does not count eights in a suit"),
        pytest.param("8H 2S 3S 4S KH", "8H:S", id="names its longest suit"),
        pytest.param("8H 8C 2S 3S KH", "8H:S", id="does not count eights when naming"),
    ],
)
def test_the_classic_player(hand, expected):
    assert move_of("classic", dealt([hand, OTHER], "9D")) == expected


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("rules", "hands", "moves", "expected"),
    [
        pytest.param("american", ["2D 4S 5S", "2H 6C 7C"], "2D", "2H", id="answers an attack"),
        pytest.param("american", ["2D 4S 5S", "3H 6C 7C"], "2D", "take", id="takes if it must"),
        pytest.param("family", ["4D 5S", "4H 7C"], "", "4D!", id="makes the call"),
        pytest.param("french", ["TD 4D", "3H 6C"], "", "TD!", id="keeps a card to finish on"),
    ],
)
def test_every_level_is_sensible_under_house_rules(level, rules, hands, moves, expected):
    assert move_of(level, dealt(hands, "9D", rules=rules, moves=moves)) == expected


@pytest.mark.parametrize("level", ["easy", "classic", "expert"])
def test_every_level_but_gentle_attacks_a_player_about_to_go_out(level):
    hands = ["3D 2H KH 4S 5S", "QD QH QS 9H 6H"]
    assert move_of(level, dealt(hands, "9D", rules="american", moves="3D QD QS QH 9H")) == "2H"


def test_the_classic_player_does_not_hurry_to_attack_a_long_hand():
    assert move_of("classic", dealt(["2D KD 4S 5S 6S", OTHER], "9D", rules="american")) == "KD"


@settings(max_examples=60)
@given(positions())
def test_every_level_makes_a_legal_move_with_the_call_and_always_the_same(match):
    view = to_move(match)
    for level in ARENA_LEVELS:
        move = finish(think(level, view))
        assert is_legal(view, move)
        may_forget = level == "random" or (view.rules.catch and level != "expert")
        assert move.call or may_forget or not is_legal(view, move._replace(call=True))
        assert finish(think(level, view)) == move


def test_the_easy_player_sometimes_wastes_an_eight_but_names_a_suit_that_it_holds():
    starters = [rank + "D" for rank in "345679TJQK"]
    moves = {move_of("easy", dealt(["8S 2D AH 2H 3H", OTHER], top)) for top in starters}
    assert "2D" in moves
    assert moves & {"8S:D", "8S:H"}
    assert not moves & {"8S:C", "8S:S"}
