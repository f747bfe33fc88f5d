"""From a pupil's matches, through their reviews and the storage, to the habit named."""

from typing import get_args

from huit.features.statistics.habits import FEWEST_MATCHES, Habit
from tools.bench.arena.habits import FLAWED, SEED, first_named


def test_every_habit_has_a_pupil():
    assert tuple(FLAWED) == get_args(Habit)


def test_a_pupil_who_spends_wilds_is_told_so_after_a_few_matches():
    assert first_named(FLAWED["early-wild"], SEED, 0) == ("early-wild", FEWEST_MATCHES)
