"""The deal of the day."""

from datetime import date

import pytest

from huit.app import challenge, daily, daily_attempts
from huit.app.markup import to_text
from huit.app.panels import daily as dialog
from huit.app.result import Result, kept_result, match_result
from huit.app.setup import tagged
from huit.app.table import comparison
from huit.engine.record import read_record
from huit.players import classic
from huit.players.thinking import finish
from tests.app.fakes import Tab
from tests.positions import finished, play_until
from tools.project import ROOT

DAY, NEXT_DAY = date(2026, 12, 25), date(2026, 12, 26)
NAMES = dialog.DayNames(date.isoformat, lambda day: str(day.day))


def begun(tab):
    return play_until(daily.new_attempt(tab.store, DAY), lambda match: match.rounds[0].moves)


def test_a_date_gives_the_same_cards_for_good(tab):
    match = daily.new_attempt(tab.store, DAY)
    assert (match.deal, match.seats, match.target) == (20261225, ("human", "classic"), None)
    assert [" ".join(hand) for hand in match.state.hands] == [
        "TS 2D 7H QH JC QD 8D",
        "3S JH JD 3D 9S 7D 6S",
    ]
    assert match.state.top == "7S"
    assert match.extra == {"daily": "2026-12-25"}


def play(tab, day):
    daily_attempts.play(tab.session, tab.store, day)
    return tab.session.match


def to_finish(tab, today):
    return daily_attempts.days_to_finish(tab.session, tab.store, today)


def test_an_attempt_is_resumed_on_its_day_and_offered_the_day_after(tab):
    attempt = begun(tab)
    tab.session.open_side("daily", attempt)
    assert play(tab, DAY) == attempt
    assert (to_finish(tab, DAY), to_finish(tab, NEXT_DAY)) == ([], [DAY])
    shown = to_text(dialog.content(tab.store, NEXT_DAY, [DAY], None, NAMES))
    assert "2026-12-25 is unfinished" in shown


@pytest.mark.parametrize("other_day", [NEXT_DAY, date(2026, 12, 24)], ids=["later", "clock back"])
def test_an_attempt_outlasts_another_days_and_counts_for_its_own(tab, finish_daily, other_day):
    attempt = begun(tab)
    tab.session.open_side("daily", attempt)
    other = play(tab, other_day)
    assert daily.day_of(other) == other_day
    later = Tab(tab.storage)
    assert to_finish(later, other_day) == [DAY]
    assert [play(later, day) for day in (DAY, other_day, DAY)] == [attempt, other, attempt]
    finish_daily(finished(attempt), later)
    assert daily.first_result(later.store, DAY)
    assert to_finish(later, other_day) == []
    assert daily.is_replay(play(later, DAY))


def test_an_attempt_is_not_overwritten_when_there_is_no_room_to_keep_it(tab):
    attempt = begun(tab)
    tab.session.open_side("daily", attempt)
    tab.storage.room = sum(map(len, tab.storage.texts.values())) + 100
    assert daily.day_of(play(tab, NEXT_DAY)) == NEXT_DAY
    assert play(Tab(tab.storage), DAY) == attempt


def test_only_the_first_attempt_counts(tab, finish_daily):
    first = tagged(finished(begun(tab)), helped=True)
    finish_daily(first)
    again = play(tab, DAY)
    assert daily.is_replay(again)
    finish_daily(finished(again))
    assert daily.first_result(tab.store, DAY) == match_result(first)
    shown = to_text(dialog.content(tab.store, DAY, [], Result(24, 0), NAMES))
    for words in ("Streak: 1 day", "(with help)", "Lost 0–33", "The expert did better by 57"):
        assert words in shown


def test_the_expert_plays_seat_0_on_the_same_cards_in_slices(tab, monkeypatch):
    levels = {}

    def think(level, view):
        levels[view.seat] = level
        yield 0.5
        return classic.choose(view)

    monkeypatch.setattr(daily, "think", think)
    shares = list(daily.expert_result(DAY))
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] < 1
    assert levels == {0: "expert", 1: "classic"}
    assert finish(daily.expert_result(DAY)) == match_result(finished(begun(tab)))


def test_a_replay_is_shown_but_the_first_try_is_judged():
    found = comparison.of_the_day(Result(0, 9), Result(5, 0), Result(0, 4), replay=Result(50, 0))
    names = [entry.name for entry in found.entries]
    assert names == ["This time", "First try", "Your friend", "The expert"]
    assert found.verdict == "Your friend did better by 5 points."


@pytest.mark.parametrize("tag", [None, 7, [], {}, "", "2026-13-01", "2026-12-24"])
def test_a_tag_that_is_not_the_deals_date_is_ignored(tab, tag):
    assert daily.day_of(tagged(begun(tab), daily=tag)) is None


def test_an_attempt_saved_by_version_1_opens():
    match = read_record((ROOT / "tests/fixtures/daily-challenge-v1.json").read_bytes())
    assert (daily.day_of(match), daily.is_replay(match)) == (DAY, True)
    assert kept_result(match, challenge.KEY) == Result(24, 0, helped=True)
