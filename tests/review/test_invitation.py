"""Receiving a challenge, and comparing with it."""

from datetime import date

import pytest

from huit.app import daily, sent_challenges
from huit.app.challenge import KEY, Challenge
from huit.app.invitation import place
from huit.app.result import Result, kept_result
from huit.app.setup import Setup, begin, tagged
from huit.app.table.comparison import with_friend
from tests.positions import finished, play_until
from tools.project import ROOT

TODAY = date(2026, 12, 25)
TO_BEAT = Result(30, 0)


def receive(tab, setup, deal):
    slot, match = place(Challenge(setup, deal, TO_BEAT, "0" * 8), tab.session, tab.store, TODAY)
    assert kept_result(match, KEY) == TO_BEAT
    return slot, match


def test_new_cards_start_a_match(tab):
    slot, match = receive(tab, Setup(4), 12)
    assert (slot, match.rounds) == ("game", begin(Setup(4), 12).rounds)


def test_an_answer_joins_the_match_that_was_shared(tab):
    shared = finished(begin(Setup(), 12))
    tab.session.replace(shared)
    slot, match = receive(tab, Setup(), 12)
    assert (slot, match.id, match.rounds) == ("game", shared.id, shared.rounds)


def test_todays_deal_is_played_as_the_deal_of_the_day(tab):
    slot, match = receive(tab, daily.SETUP, 20261225)
    assert (slot, daily.day_of(match)) == ("daily", TODAY)
    tab.session.open_side("daily", match)
    assert receive(tab, daily.SETUP, 20261225)[1].id == match.id


def test_it_does_not_replace_another_days_unfinished_attempt(tab):
    older = daily.new_attempt(tab.store, date(2026, 12, 24))
    tab.session.open_side("daily", play_until(older, lambda match: match.rounds[0].moves))
    assert receive(tab, daily.SETUP, 20261225)[0] == "game"


@pytest.mark.parametrize(
    "kept",
    [
        None,
        "104-37",
        [1, 2],
        {},
        {"version": 2, "score": 1, "against": 0},
        {"version": 1, "score": "<b>", "against": 0},
        {"version": 1, "score": True, "against": 0},
        {"version": 1, "score": 1e300, "against": 0},
        {"version": 1, "score": 1, "against": -1},
        {"version": 1, "score": 1, "against": 0, "helped": "no"},
    ],
    ids=str,
)
def test_a_result_from_a_file_is_not_trusted(kept):
    assert kept_result(tagged(begin(Setup()), challenge=kept), KEY) is None


@pytest.mark.parametrize(
    ("mine", "verdict"),
    [
        (Result(101, 70), "You beat your friend by 1 point!"),
        (Result(30, 0, helped=True), "You and your friend are level!"),
        (Result(99, 100), "Your friend did better by 31 points."),
    ],
)
def test_the_larger_lead_is_the_better_result(mine, verdict):
    assert with_friend(mine, TO_BEAT).verdict == verdict


def test_a_device_knows_the_links_that_it_sent_lately(tab):
    fixture = (ROOT / "tests/fixtures/sent-challenges-v1.json").read_text()
    tab.store.set(sent_challenges.KEY, fixture)
    assert sent_challenges.was_sent(tab.store, "0123abcd")
    for number in range(sent_challenges.MOST_KEPT):
        sent_challenges.remember(tab.store, str(number))
    assert sent_challenges.was_sent(tab.store, "0")
    assert not sent_challenges.was_sent(tab.store, "0123abcd")


def test_a_damaged_list_of_sent_links_is_kept(tab):
    tab.store.set(sent_challenges.KEY, "{damaged")
    sent_challenges.remember(tab.store, "mark")
    assert sent_challenges.was_sent(tab.store, "mark")
    assert [tab.store.get(name) for name in tab.store.names("unreadable/")] == ["{damaged"]
