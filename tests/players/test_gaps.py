import pytest
from hypothesis import given, settings

from huit.engine.moves import parse_move
from huit.players.analysis import CLOSE, FEWEST_CHOICES, gap, quality
from huit.players.work import finish
from tests.players.tables import move_of, positions, to_move
from tests.positions import dealt


def gap_of(match, played):
    return finish(gap(to_move(match), parse_move(played)))


@settings(max_examples=25)
@given(positions())
def test_the_experts_move_has_no_gap_and_every_legal_move_is_weighed(match):
    best = move_of("expert", match)
    assert not gap_of(match, best)
    others = [gap_of(match, str(move)) for move in to_move(match).moves[:8]]
    assert all(size is None or size >= 0 for size in others)


def test_either_of_two_like_wilds_gets_the_gap_of_its_suit():
    match = dealt(["8S 8C 4H 5H", "3C 6C 7C 9C"], "9D")
    assert gap_of(match, "8S:H") == gap_of(match, "8C:H") < CLOSE
    assert gap_of(match, "8S:C") == gap_of(match, "8C:C") > CLOSE


def test_cards_in_another_order_under_the_same_card_are_the_same_move():
    match = dealt(["5D 5S 5H 5C KC", "3C 6C 7C KH 9S"], "9D", rules="countdown")
    assert gap_of(match, "5D+5S+5H+5C") == gap_of(match, "5D+5H+5S+5C") < gap_of(match, "5D+5S")


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "right", "wrong"),
    [
        ("family", ["4D 5S", "3C 6C"], "", "4D!", "4D"),
        ("pesten-plus", ["4D 5S", "3D 6C"], "4D", "catch", "3D!"),
        ("family", ["4D 5S 6S", "3C 6C 4C"], "", "4D", "draw"),
        ("family", ["4D 5D", "3D KC"], "5D! 3D!", "4D", "draw"),
    ],
)
def test_what_the_expert_does_not_weigh_counts_only_when_it_is_played(
    rules, hands, moves, right, wrong
):
    match = dealt(hands, "9D", "JS", rules=rules, moves=moves)
    assert gap_of(match, right) is None
    assert gap_of(match, wrong) > CLOSE


def test_the_figure_runs_from_0_to_100_and_no_one_choice_ruins_it():
    assert quality([0] * 10) == 100
    assert quality([50 * CLOSE] * 10) == 0
    assert quality([0] * 9 + [50 * CLOSE]) == 90
    assert quality([CLOSE] * 10) == 75
    assert quality([0] * (FEWEST_CHOICES - 1)) is None
