import pytest
from hypothesis import given, settings

from huit.engine.moves import parse_move
from huit.players import SURE
from huit.players.analysis import NOISE, weigh
from huit.players.work import finish
from tests.players.tables import move_of, positions, to_move
from tests.positions import dealt


def weight(match, played):
    """In a match of one round, so that all of it is at stake."""
    return finish(weigh(to_move(match._replace(target=None)), parse_move(played)))


@settings(max_examples=25)
@given(positions())
def test_the_experts_move_costs_nothing_and_every_legal_move_is_weighed(match):
    match = match._replace(target=None)
    best = move_of("expert", match)
    for move in (best, *map(str, to_move(match).moves[:4])):
        if found := weight(match, move):
            assert 0 <= found.cost <= found.chance <= SURE
            assert move != best or (str(found.better), found.cost) == (best, 0)


def test_naming_a_suit_that_one_does_not_hold_is_a_mistake_with_either_of_two_like_wilds():
    match = dealt(["8S 8C 4H 5H", "3C 6C 7C 9C"], "9D")
    assert weight(match, "8S:H").cost == weight(match, "8C:H").cost < NOISE
    assert min(weight(match, "8S:D").cost, weight(match, "8C:D").cost) > 0


def test_a_choice_between_equal_cards_is_not_a_mistake():
    match = dealt(["KD QD 4H 5S", "3C 6C 7C 2C"], "9D")
    assert max(weight(match, "KD").cost, weight(match, "QD").cost) < NOISE


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "right", "wrong"),
    [
        ("family", ["4D 5S", "3C 6C"], "", "4D!", "4D"),
        ("pesten-plus", ["4D 5S", "3D 6C"], "4D", "catch", "3D!"),
        ("family", ["4D 5D", "3D KC"], "5D! 3D!", "4D", "draw"),
    ],
)
def test_a_lapse_is_a_mistake_and_avoiding_it_is_no_choice(rules, hands, moves, right, wrong):
    match = dealt(hands, "9D", "JS", rules=rules, moves=moves)
    assert weight(match, right) is None
    found = weight(match, wrong)
    assert str(found.better) == right
    assert found.cost >= NOISE
