"""A day's deal counts for its day however it is reached."""

from datetime import date, timedelta

import pytest

from huit.features.daily import results
from tests.fakes import TODAY, FakeCalendar, FakeStorage
from tests.features.challenge.friends import follow, move, played_out, send
from tests.features.devices import Device
from tests.positions import one_move_on, single
from tests.released import released
from tests.tab import Tab

pytestmark = pytest.mark.usefixtures("expert_wins_24")


def by_number(day):
    return f"?deal={day:%Y%m%d}&match=single"


def from_a_friend(day):
    return send(played_out(by_number(day)))


def counted(tab):
    return {listing: list(results.listed(tab.store, listing)) for listing in ("days", "caught_up")}


def play_todays(tab):
    tab.choose_in_menu("Deal of the day")
    tab.press("daily-play")
    tab.play_out_round()


@pytest.mark.parametrize("link", [by_number, from_a_friend])
@pytest.mark.parametrize(
    ("days", "listing"), [(-400, "caught_up"), (-1, "caught_up"), (0, "days"), (1, "days")]
)
def test_a_link_is_that_days_first_try(link, days, listing, monkeypatch):
    day = TODAY + timedelta(days)
    tab = Tab(match=(own := one_move_on(single(1))), address=link(day), speed="instant")
    move(tab)
    attempt = tab.session.match.id
    follow(tab, link(day))
    tab.play_out_round()
    assert (tab.session.match.id, tab.session.main_match) == (attempt, own)
    assert counted(tab) == {"days": [], "caught_up": [], listing: [str(day)]}
    assert "replay" not in tab.text("comparison")
    monkeypatch.setattr(FakeCalendar, "day", day)
    play_todays(tab)
    assert "This time (replay)" in tab.text("comparison")


@pytest.mark.parametrize("link", [by_number, from_a_friend])
def test_a_day_beyond_tomorrow_counts_for_nothing_and_is_a_replay_when_it_comes(link, monkeypatch):
    tab = played_out(link(day := date(2999, 1, 1)))
    monkeypatch.setattr(FakeCalendar, "day", day)
    follow(tab, "")
    assert counted(tab) == {"days": [], "caught_up": []}
    play_todays(tab)
    assert "You (replay)" in tab.text("comparison")
    play_todays(tab)
    assert "First try" not in tab.text("comparison")


def test_todays_cards_played_with_other_settings_mark_the_days_result_everywhere():
    phone, tablet = Device(played_out("?deal=20261225").storage, speed="instant"), Device()
    assert counted(phone)["days"] == []
    play_todays(phone)
    assert send(phone).endswith("-replay")
    tablet.take(phone.export())
    tablet.choose_in_menu("Deal of the day")
    assert "You (replay)" in tablet.text("panel-body")


@pytest.mark.parametrize("number", [41217, 19691231, 20261301])
def test_a_number_that_is_no_days_is_an_ordinary_match(number):
    tab = played_out(f"?deal={number}&match=single")
    assert (tab.session.main_match.deal, results.load(tab.store)) == (number, {})


@pytest.mark.parametrize(("begun", "listing"), [("05", "days"), ("09", "caught_up")])
def test_a_days_deal_saved_as_an_ordinary_match_is_resumed_and_counts(begun, listing):
    saved = one_move_on(single(20250305))._replace(started=f"2025-03-{begun}T12:00:00Z")
    tab = Tab(match=saved, address=by_number(date(2025, 3, 5)), speed="instant")
    tab.play_out_round()
    assert tab.session.match.id == saved.id
    assert counted(tab) == {"days": [], "caught_up": [], listing: ["2025-03-05"]}


def test_results_of_version_2_open():
    tab = Tab(FakeStorage(**{results.KEY: released("daily-results-v2.json")}), address="#daily")
    assert "You (replay) Won 30–0" in tab.text("panel-body")
    assert "Streak: 2 days" in tab.text("panel-body")
