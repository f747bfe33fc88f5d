"""The deal of the day."""

from datetime import date

import pytest

from huit.app import challenge, daily
from huit.app.markup import to_text
from huit.app.panels import daily as dialog
from huit.app.result import Result, kept_result, match_result
from huit.app.setup import tagged
from huit.app.table import comparison
from huit.engine.record import read_record
from huit.players import classic
from huit.players.thinking import finish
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


def test_an_attempt_is_resumed_on_its_day_and_offered_the_day_after(tab):
    saved = begun(tab)
    assert daily.attempt_for(tab.store, saved, DAY) is saved
    assert daily.left_unfinished(saved, DAY) is None
    assert daily.attempt_for(tab.store, saved, NEXT_DAY).deal == 20261226
    assert "2026-12-25 is unfinished" in to_text(
        dialog.content(tab.store, NEXT_DAY, saved, None, NAMES)
    )


def test_only_the_first_attempt_counts(tab, finish_daily):
    first = tagged(finished(begun(tab)), helped=True)
    finish_daily(first)
    again = daily.attempt_for(tab.store, first, DAY)
    assert daily.is_replay(again)
    finish_daily(finished(again))
    assert daily.first_result(tab.store, DAY) == match_result(first)
    shown = to_text(dialog.content(tab.store, DAY, again, Result(24, 0), NAMES))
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
