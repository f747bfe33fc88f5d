import subprocess
import sys
from operator import mul
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import huit
from huit.engine.presets import CLASSIC
from huit.players.expert.network import Layer
from huit.players.thinking import think
from huit.players.work import finish
from tests.players.tables import move_of, positions, to_move
from tests.positions import dealt


def test_it_turns_to_the_suit_that_its_opponent_drew_on():
    match = dealt(
        ["7H 4S 4H 2H 3S", "2C 3C 4C 5C 6D"], "KH", "7C 9C", moves="7H draw 7C draw 9C 4C"
    )
    assert move_of("expert", match) == "4H"


@pytest.mark.parametrize("rules", [CLASSIC, CLASSIC._replace(hand=2)], ids=["duel", "house"])
def test_it_keeps_its_eight_to_go_out_on(rules):
    """In a single round. To a score, it may risk a small sure win for a larger one."""
    view = to_move(dealt(["8S 4D", "3H 6C"], "9D", target=None))._replace(rules=rules)
    assert str(finish(think("expert", view))) == "4D"


@settings(max_examples=60)
@given(positions())
def test_it_never_drags_a_round_out_by_holding_back_a_plain_card(match):
    view = to_move(match)
    if any(move.card and not view.role(move.card).wild for move in view.legal):
        assert move_of("expert", match) not in ("draw", "pass", "take", "wait")


@settings(max_examples=30)
@given(positions())
def test_its_progress_only_rises(match):
    shares = list(think("expert", to_move(match)))
    assert shares == sorted(shares)
    assert 0 <= shares[0] <= shares[-1] <= 1


def test_the_simple_levels_do_not_load_it():
    script = """
import sys
from huit.cli.tournament import Tournament
from huit.engine.presets import CLASSIC
Tournament(CLASSIC, ("easy", "classic"), None, 1, 1).report(0)
print(any("expert" in name for name in sys.modules))
"""
    folder = Path(huit.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=folder).strip() == b"False"


@given(st.binary(min_size=20, max_size=20), st.lists(st.integers(0, 2**18), min_size=4, max_size=4))
def test_a_packed_layer_computes_plain_weighted_sums(weights, inputs):
    columns = [[byte - 128 for byte in weights[output::4]] for output in range(4)]
    expected = [sum(map(mul, [*inputs, 64], column)) for column in columns]
    assert Layer(weights, 4, 64).sums(inputs) == expected
