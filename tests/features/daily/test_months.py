"""The arithmetic of the calendar, against the standard library's."""

import calendar
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huit.features.daily.calendar import shifted, week_of, weeks


@given(st.dates(date(1970, 1, 1), date(2200, 1, 1)), st.integers(1, 7))
def test_a_month_is_laid_out_from_any_first_weekday(day, first_weekday):
    expected = calendar.Calendar(first_weekday - 1).monthdatescalendar(day.year, day.month)
    assert weeks(day, first_weekday) == [
        [it if it.month == day.month else None for it in week] for week in expected
    ]
    assert [week_of(day, first_weekday)] == [week for week in expected if day in week]


@pytest.mark.parametrize(
    ("day", "step", "reached"),
    [
        ("2028-03-31", -1, "2028-02-29"),
        ("2026-12-25", 1, "2027-01-25"),
        ("2027-01-31", -2, "2026-11-30"),
    ],
)
def test_another_month_keeps_the_day_if_it_has_it(day, step, reached):
    assert str(shifted(date.fromisoformat(day), step)) == reached
