import math

import pytest

from huit.cli.intervals import average, share
from huit.engine.shuffle import Generator


def test_independent_trials_give_the_textbook_wilson_interval():
    estimate = share([(1, 1)] * 700 + [(0, 1)] * 300)
    assert estimate == pytest.approx((0.7, 0.6709, 0.7276), abs=0.0002)


def test_copies_of_a_result_add_no_precision():
    once = share([(1, 1)] * 30 + [(0, 1)] * 20)
    assert share([(8, 8)] * 30 + [(0, 8)] * 20) == pytest.approx(once)


def test_a_clean_sweep_is_not_a_certainty():
    assert share([(2, 2)] * 5).low == pytest.approx(0.5655, abs=0.0001)


def test_one_deal_bounds_nothing():
    assert share([(1, 2)]) == (0.5, 0, 1)
    assert average([(7, 2)]) == (3.5, 0, math.inf)


def test_an_average_has_students_interval():
    estimate = average([(value, 1) for value in range(1, 11)])
    assert estimate == pytest.approx((5.5, 3.334, 7.666), abs=0.002)


def test_about_95_in_100_intervals_hold_the_truth_when_deals_are_lucky_or_not():
    generator = Generator(1)

    def cluster():
        luck = (35, 85)[generator.below(2)]
        return sum(generator.below(100) < luck for _ in range(6)), 6

    estimates = [share([cluster() for _ in range(30)]) for _ in range(600)]
    assert 0.93 < sum(low <= 0.6 <= high for _, low, high in estimates) / 600 < 0.98
