"""The calendar, as a person uses it."""

from datetime import date, timedelta

import pytest

from huit.features.daily import attempts, deal, results
from huit.play.result import Result
from tests import nodes
from tests.fakes import TODAY, FakeStorage
from tests.positions import finished, one_move_on
from tests.released import released
from tests.tab import Tab

pytestmark = pytest.mark.usefixtures("expert_wins_24")


def open_calendar(tab):
    tab.choose_in_menu("Deal of the day")
    tab.press("daily-calendar")
    return tab


def days(tab):
    found = nodes.having(tab.find("panel"), data_testid="calendar-day")
    return {node.attributes["data-date"]: node for node in found}


def chosen(tab):
    (day,) = (day for day, node in days(tab).items() if node.attributes["tabindex"] == "0")
    return day


def type_key(tab, key):
    return nodes.only(tab.find("panel"), role="grid").handlers["key"](key)


def let_the_expert_play(tab):
    """Each drawing sets it on the next day that it lacks."""
    while days(tab) and tab.platform.clock.pending:
        tab.wait()


def with_released_days():
    return Tab(FakeStorage(**{results.CALENDAR_KEY: released("daily-calendar-v1.json")}))


def test_a_missed_day_is_caught_up_and_shown_beside_the_expert(tab):
    nodes.press(days(open_calendar(tab))["2026-12-24"])
    assert "counts for no streak" in tab.text("calendar-details")
    tab.press("Catch up this day")
    assert (tab.dialog, tab.session.match.deal) == (None, 20261224)
    assert "Past deal" in tab.text("toolbar")
    tab.play_out_round()
    tab.reload()
    nodes.press(days(open_calendar(tab))["2026-12-24"])
    let_the_expert_play(tab)
    for words in ("(caught up)", "You ", "The expert Won 24–0"):
        assert words in tab.text("calendar-details")
    tab.press("Close")
    tab.press("Close")
    tab.choose_in_menu("Statistics")
    for figure in ("Days played1", "Days in a row0", "Best streak0"):
        assert figure in tab.text("panel-body")


def test_todays_deal_counts_from_the_calendar_even_left_open_overnight(tab):
    play = open_calendar(tab).find("calendar-play")
    tab.platform.calendar.day = tomorrow = TODAY + timedelta(1)
    nodes.press(play)
    assert "Deal of the day" in tab.text("toolbar")
    tab.session.update(finished(tab.session.match))
    assert list(results.listed(tab.store, "days")) == [str(tomorrow)]


@pytest.mark.parametrize(
    ("is_late", "promise", "streak"), [(False, "for your streak", 1), (True, "for no streak", 0)]
)
def test_an_unfinished_day_stays_what_it_was_when_begun(tab, is_late, promise, streak):
    attempts.play(tab.session, tab.store, TODAY - timedelta(1), is_late=is_late)
    tab.session.update(begun := one_move_on(tab.session.match))
    attempts.play(tab.session, tab.store, TODAY)
    type_key(open_calendar(tab), "ArrowLeft")
    assert promise in tab.text("calendar-details")
    tab.press("Resume")
    assert tab.session.match == begun
    tab.session.update(finished(begun))
    assert results.streak(tab.store, TODAY) == streak


def test_the_keys_move_by_day_week_and_month_but_never_past_today(tab):
    assert max(days(open_calendar(tab))) == "2026-12-25"
    for key, reached in [
        ("ArrowRight", "2026-12-25"),
        ("Home", "2026-12-21"),
        ("ArrowUp", "2026-12-14"),
        ("End", "2026-12-20"),
        ("PageUp", "2026-11-20"),
        ("ArrowDown", "2026-11-27"),
        ("PageDown", "2026-12-25"),
    ]:
        assert type_key(tab, key)
        assert chosen(tab) == reached
    assert not type_key(tab, "Tab")
    tab.platform.calendar.day = date(2026, 12, 3)
    assert chosen(tab) == "2026-12-03"


@pytest.mark.parametrize(
    ("played", "first"), [(TODAY, "December 2025"), (date(2025, 9, 30), "September 2025")]
)
def test_it_goes_back_a_year_or_to_the_first_day_played(tab, played, first):
    tab.session.open_side("daily", finished(deal.new_attempt(tab.store, played)))
    open_calendar(tab)
    for _ in range(16):
        tab.find("calendar-previous").handlers["click"]()
    assert tab.text("calendar-month") == first


def test_the_week_starts_where_the_language_says(tab):
    tab.platform.calendar.week_starts_on = 7
    head, first_week, *_ = nodes.elements(open_calendar(tab).find("panel"), "tr")
    assert nodes.plain(head.children[0]) == "Sun"
    assert [bool(cell.children) for cell in first_week.children].index(True) == 2  # a Tuesday


def test_stored_days_show_the_expert_of_their_time():
    tab = open_calendar(with_released_days())
    let_the_expert_play(tab)
    assert nodes.plain(days(tab)["2026-12-22"]).endswith(
        "caught up and won. You: Won 30–0. The expert: Lost 0–41."
    )
    assert [day for day, node in days(tab).items() if "data-star" in node.attributes] == [
        "2026-12-22"
    ]


def test_the_expert_plays_once_each_day_that_was_played_and_no_other(tab, monkeypatch):
    played, asked = [date(2026, 12, 2), date(2026, 12, 9), TODAY], []

    def expert_result(day):
        asked.append(day.day)
        yield 0.5
        return Result(0, day.day)

    monkeypatch.setattr(deal, "expert_result", expert_result)
    for day in played:
        results.note(tab.store, finished(deal.new_attempt(tab.store, day)))
    for _visit in range(2):
        tab.reload()
        let_the_expert_play(open_calendar(tab))
        assert "The expert: Lost 0–9." in nodes.plain(days(tab)["2026-12-09"])
    assert asked == [25, 2, 9]


def test_a_day_caught_up_with_no_room_is_reported_and_saved_later(tab):
    attempts.play(tab.session, tab.store, day := TODAY - timedelta(3), is_late=True)
    tab.storage.room = tab.storage.used
    tab.session.update(finished(tab.session.match))
    assert tab.notices
    assert results.KEY not in tab.stored
    tab.storage.room *= 10
    tab.store.retry()
    assert deal.first_result(Tab(tab.storage).store, day)
