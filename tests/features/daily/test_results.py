"""The result of each day, and streaks."""

import datetime as dt

import pytest

from huit.features.daily import results as daily
from huit.play.result import Result
from tests.features.devices import Device
from tests.positions import lost, one_move_on, single, tagged, won


def test_only_the_first_finished_attempt_of_a_day_counts_and_apart():
    phone = Device()
    for attempt in (one_move_on(single(1)), lost("a"), tagged(won("b"), helped=True)):
        phone.session.open_side("daily", tagged(attempt, daily="2026-03-01"))
    points = lost("a").scores[1]
    assert daily.result_of(phone.store, "2026-03-01") == Result(0, points)
    assert daily.result_of(phone.store, "2026-03-02") is None
    assert phone.counts == (0, 0, 0)


@pytest.mark.parametrize(
    ("today", "streak"), [("2024-03-01", 3), ("2024-03-02", 3), ("2024-03-03", 0)]
)
def test_a_daily_streak_lasts_until_a_day_is_missed(today, streak):
    phone = Device()
    store = phone.store
    for date in ("2024-02-26", "2024-02-28", "2024-02-29", "2024-03-01"):
        phone.play_daily(tagged(won("a"), daily=date))
    assert daily.streak(store, dt.date.fromisoformat(today)) == streak
    assert daily.longest_streak(store) == 3
