import pytest

from tools.bench.arena.chances import by_tenth


def test_each_position_counts_in_its_own_tenth_with_the_result_of_its_match():
    low, high = by_tenth([([0.12, 0.95, 1.0], True), ([0.16, 0.14, 0.18, 0.9], False)])
    assert (low[0], low[1].value) == pytest.approx((0.15, 1 / 4))
    assert (high[0], high[1].value) == pytest.approx((0.95, 2 / 3))
