"""The deal of the day, in the page."""

from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from huit.features.challenge.link import Challenge, write_challenge
from huit.features.daily import deal as daily
from huit.play.result import Result
from huit.play.setup import begin
from tests.browser.comfort import assert_comfortable


@pytest.mark.browser_context_args(timezone_id="Pacific/Auckland")
def test_the_local_days_deal_is_resumed_counted_once_and_compared(game):
    page = game.page
    page.clock.install(time=datetime(2027, 2, 28, 20, tzinfo=UTC))
    game.open(deal=4217).resize("small")
    saved = game.saved_text
    game.choose_from_menu("Deal of the day")
    expect(page.locator(".daily-banner")).to_contain_text("1 March")
    assert_comfortable(page)
    game.hook("daily-play").click()
    game.wait("your-turn")
    assert sorted(game.hand) == sorted(begin(daily.SETUP, 20270301).state.hands[0])

    attempt = page.evaluate("localStorage['huit-americain/daily']")
    page.click("#leave-side")
    game.choose_from_menu("Deal of the day")
    page.get_by_role("button", name="Resume").click()
    game.reload()
    assert page.evaluate("localStorage['huit-americain/daily']") == attempt

    game.play_round("daily")
    expect(game.hook("comparison").locator("strong")).to_have_count(2)
    expect(game.hook("comparison")).to_be_in_viewport(ratio=1)
    expect(page.locator("#challenge")).to_be_in_viewport(ratio=1)
    expect(page.locator(".finisher:visible")).to_have_count(2)
    game.choose_from_menu("Deal of the day")
    expect(page.locator("#panel")).to_contain_text("Streak: 1 day")
    assert_comfortable(page)

    game.hook("daily-play").click()
    game.play_round("daily")
    expect(game.hook("comparison")).to_contain_text("only the first try counts")

    answer = write_challenge(Challenge(daily.SETUP, 20270301, Result(500, 0), "0123abcd"))
    page.goto(f"{game.site}?{urlencode(answer)}")
    game.wait("match-over")
    expect(game.hook("comparison")).to_contain_text("Your friend did better")
    assert game.saved_text == saved


def test_a_dialog_left_open_overnight_deals_the_new_day(game):
    game.page.clock.set_fixed_time(datetime(2027, 2, 10, 12, tzinfo=UTC))
    game.page.goto(f"{game.site}?speed=instant#daily")
    expect(game.hook("daily-play")).to_be_visible()
    game.page.clock.set_fixed_time(datetime(2027, 2, 11, 12, tzinfo=UTC))
    game.hook("daily-play").click()
    assert game.page.evaluate("JSON.parse(localStorage['huit-americain/daily']).deal") == 20270211


@pytest.mark.browser_context_args(viewport={"width": 320, "height": 568})
def test_the_calendar_speaks_the_language_and_is_worked_by_keys(game):
    page = game.page
    page.clock.set_fixed_time(datetime(2027, 3, 2, 12, tzinfo=UTC))
    page.goto(f"{game.site}?speed=instant&lang=fr#daily")
    game.hook("daily-calendar").click()
    grid = page.get_by_role("grid", name="Mars 2027")
    expect(grid.get_by_role("columnheader").first).to_have_text("lun.")
    grid.get_by_role("button", name="mardi 2 mars").focus()
    page.keyboard.press("ArrowUp")
    expect(page.get_by_role("button", name="mardi 23 février")).to_be_focused()
    for size in ("sideways", "small"):
        game.resize(size)
        assert_comfortable(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    game.wait("your-turn")
    assert sorted(game.hand) == sorted(begin(daily.SETUP, 20270223).state.hands[0])
