from hypothesis import given, settings

from huit.engine.moves import parse_move
from huit.players.analysis import second_guess
from huit.players.work import finish
from tests.players.tables import move_of, positions, to_move
from tests.positions import dealt


def critique(match, played):
    return finish(second_guess(to_move(match), parse_move(played)))


def test_naming_a_suit_that_one_does_not_hold_costs_points():
    found = critique(dealt(["8S 4H 5H", "3C 6C 7C"], "9D"), "8S:C")
    assert str(found.better) == "8S:H"
    assert 5 <= found.points <= 50


def test_a_choice_between_equal_cards_is_not_a_mistake():
    match = dealt(["KD QD 4H 5S", "3C 6C 7C 2C"], "9D")
    assert critique(match, "KD") is None
    assert critique(match, "QD") is None


def test_forgetting_the_call_is_a_mistake():
    found = critique(dealt(["4D 5D", "3C 6C"], "9D", rules="family"), "5D")
    assert found.better.call
    assert found.points >= 2


def test_not_going_out_is_a_mistake():
    match = dealt(["4D 5D", "3D KC"], "9D", "JS", rules="family", moves="5D! 3D!")
    assert str(critique(match, "draw").better) == "4D"


def test_missing_a_catch_is_a_mistake_and_so_is_inviting_one():
    hands = ["4D 5S", "3D 6C"]
    missed = critique(dealt(hands, "9D", rules="pesten-plus", moves="4D"), "3D!")
    assert str(missed.better) == "catch"
    assert str(critique(dealt(hands, "9D", rules="pesten-plus"), "4D").better) == "4D!"


def test_in_a_countdown_a_mistake_is_counted_in_cards():
    match = dealt(["5D 5S 5H 5C", "3C 6C 7C KH"], "9D", rules="countdown")
    found = critique(match, "draw")
    assert len(found.better.cards) == 4
    assert 1 <= found.points <= 8


def test_under_penalty_scoring_a_mistake_is_counted_against_the_other_hands():
    match = dealt(["JS KH QH", "7C 8C 9C", "7S 8S 9S"], "9D", rules="tschausepp")
    found = critique(match, "JS:C")
    assert str(found.better) == "JS:H"
    assert 2 <= found.points <= 30


@settings(max_examples=15)
@given(positions())
def test_the_expert_never_faults_its_own_move(match):
    assert critique(match, move_of("expert", match)) is None
