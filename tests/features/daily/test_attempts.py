"""The deal of the day."""

from datetime import date

import pytest

from huit.engine.record import read_record
from huit.features.daily import attempts as daily_attempts
from huit.features.daily import deal as daily
from huit.play.result import Result, friends_result, match_result
from huit.players import classic
from huit.players.work import finish
from tests.positions import finished, play_until, tagged
from tests.released import released
from tests.tab import Tab

DAY, NEXT_DAY = date(2026, 12, 25), date(2026, 12, 26)


def finish_daily(tab, match):
    tab.session.open_side("daily", match)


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
    assert match.tags.in_use == {"daily": "2026-12-25"}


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
    tab.platform.calendar.day = NEXT_DAY
    tab.choose_in_menu("Deal of the day")
    assert "2026-12-25 is unfinished" in tab.text("panel-body")
    tab.press("Finish it")
    assert (tab.dialog, tab.session.match) == (None, attempt)


@pytest.mark.parametrize("other_day", [NEXT_DAY, date(2026, 12, 24)], ids=["later", "clock back"])
def test_an_attempt_outlasts_another_days_and_counts_for_its_own(tab, other_day):
    attempt = begun(tab)
    tab.session.open_side("daily", attempt)
    other = play(tab, other_day)
    assert daily.day_of(other) == other_day
    later = Tab(tab.storage)
    assert to_finish(later, other_day) == [DAY]
    assert [play(later, day) for day in (DAY, other_day, DAY)] == [attempt, other, attempt]
    finish_daily(later, finished(attempt))
    assert daily.first_result(later.store, DAY)
    assert to_finish(later, other_day) == []
    assert play(later, DAY).tags.replay


def test_an_attempt_is_not_overwritten_when_there_is_no_room_to_keep_it(tab):
    attempt = begun(tab)
    tab.session.open_side("daily", attempt)
    tab.storage.room = sum(map(len, tab.storage.texts.values())) + 100
    assert daily.day_of(play(tab, NEXT_DAY)) == NEXT_DAY
    assert play(Tab(tab.storage), DAY) == attempt


@pytest.mark.usefixtures("expert_wins_24")
def test_only_the_first_attempt_counts(tab):
    first = tagged(finished(begun(tab)), helped=True)
    finish_daily(tab, first)
    again = play(tab, DAY)
    assert again.tags.replay
    finish_daily(tab, finished(again))
    assert daily.first_result(tab.store, DAY) == match_result(first)
    tab.choose_in_menu("Deal of the day")
    tab.wait()
    shown = tab.text("panel-body")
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


@pytest.mark.usefixtures("expert_wins_24")
def test_a_replay_is_shown_but_the_first_try_is_judged(tab):
    game = tab.game.features.kind("daily")
    found = game.compare(DAY, Result(0, 9), friend=Result(0, 4), replay=Result(50, 0))
    names = [entry.name for entry in found.entries]
    assert names == ["This time", "First try", "Your friend", "The expert"]
    assert found.verdict == "Your friend did better by 5 points."


@pytest.mark.parametrize("tag", [None, 7, [], {}, "", "2026-13-01", "2026-12-24"])
def test_a_tag_that_is_not_the_deals_date_is_ignored(tab, tag):
    assert daily.day_of(tagged(begun(tab), daily=tag)) is None


def test_an_attempt_saved_by_version_1_opens():
    match = read_record(released("daily-challenge-v1.json"))
    assert (daily.day_of(match), match.tags.replay) == (DAY, True)
    assert friends_result(match) == Result(24, 0, helped=True)
