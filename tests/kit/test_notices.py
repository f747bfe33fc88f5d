"""When a notice leaves."""

import pytest

from huit.kit.widgets import button


@pytest.fixture
def tab(tab):
    tab.core.notices.show("news", lambda: "Ready.")
    return tab


def test_one_that_asks_nothing_is_said_and_leaves_once_it_could_be_read(tab):
    tab.wait(4)
    assert (tab.notices, tab.said[-1]) == ({"news": "Ready."}, "Ready.")
    tab.wait(2)
    assert tab.notices == {}


def test_a_long_one_stays_longer(tab):
    tab.core.notices.show("news", lambda: "word " * 40)
    tab.wait(15)
    assert "news" in tab.notices


def test_it_waits_behind_a_dialog_and_then_gets_its_whole_time(tab):
    tab.press("menu")
    tab.wait(59)
    tab.press("Close")
    tab.wait(4)
    assert "news" in tab.notices
    tab.wait(10)
    assert tab.notices == {}


def test_one_with_a_button_stays_until_it_is_closed(tab):
    tab.core.notices.show("question", lambda: "Update?", lambda: button("Yes", list))
    tab.wait(600)
    assert tab.notices == {"question": "Update?"}
    tab.press("Close")
    assert tab.notices == {}


def test_news_that_can_wait_is_said_at_once_and_shown_between_rounds(tab):
    tab.core.notices.mention("later", lambda: "Stored.")
    tab.wait(60)
    assert (tab.notices, tab.said[-1]) == ({}, "Stored.")
    tab.core.notices.follow(is_between_rounds=True)
    tab.core.notices.mention("now", lambda: "Done.")
    tab.wait(4)
    assert tab.notices == {"later": "Stored.", "now": "Done."}
    tab.wait(2)
    tab.core.notices.follow(is_between_rounds=True)
    assert tab.notices == {}


def test_such_news_leaves_with_the_next_deal(tab):
    tab.core.notices.follow(is_between_rounds=True)
    tab.core.notices.mention("later", lambda: "Stored.")
    tab.core.notices.follow(is_between_rounds=False)
    assert tab.notices == {"news": "Ready."}
