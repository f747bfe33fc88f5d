"""The deal of the day, from its dialog to its result."""

from datetime import timedelta

import pytest

from huit.features.daily.deal import day_of
from tests.fakes import TODAY
from tests.features.challenge.friends import played_out, send
from tests.positions import finished
from tests.tab import Tab


@pytest.mark.usefixtures("expert_wins_24")
def test_it_is_played_beside_the_match_and_compared_with_the_expert(tab):
    own = tab.session.match
    tab.choose_in_menu("Deal of the day")
    tab.press("daily-play")
    assert "Deal of the day" in tab.text("toolbar")
    tab.play_out_round()
    assert "The expert is playing" in tab.text("comparison")
    tab.wait()
    assert "The expert Won 24–0" in tab.text("comparison")
    tab.press("Back to my match")
    assert tab.session.match == own
    tab.choose_in_menu("Statistics")
    assert "Days played1" in tab.text("panel-body")


def test_a_dialog_left_open_overnight_deals_the_new_day():
    tab = Tab(address="#daily")
    tab.platform.calendar.day = tomorrow = TODAY + timedelta(1)
    tab.press("daily-play")
    assert day_of(tab.session.match) == tomorrow


def test_the_result_is_sent_to_a_friend_who_gets_the_same_deal():
    tab = Tab(address="#daily")
    tab.press("daily-play")
    tab.session.update(finished(tab.session.match))
    tab.choose_in_menu("Deal of the day")
    tab.press("Challenge a friend")
    tab.press("challenge-send")
    ((_message, link),) = tab.platform.outbox.links
    friend = Tab(address=link)
    assert (day_of(friend.session.match), friend.text("to-beat")) == (TODAY, "To beat: 0–33")


def test_an_attempt_that_waits_cannot_be_seen_face_up_in_the_review():
    tab = Tab(address="#daily")
    tab.press("daily-play")
    attempt = tab.session.match
    tab.press("My match")
    tab.game.features.review(attempt._replace(id="a copy"))
    assert tab.dialog == "no-review"


def test_a_deal_left_overnight_is_titled_with_its_date():
    tab = Tab(address="#daily")
    tab.press("daily-play")
    tab.choose_in_menu("Deal of the day")
    tab.platform.calendar.day = TODAY + timedelta(1)
    assert "Deal of 25 Dec" in tab.text("toolbar")
    assert tab.text("panel-body").startswith("2026-12-26")


@pytest.mark.usefixtures("expert_wins_24")
@pytest.mark.parametrize("way_in", ["daily-calendar", "Challenge a friend"])
def test_closing_an_inner_dialog_goes_up_one(way_in):
    tab = played_out("?deal=20261225&match=single")
    tab.reload("#daily")
    for _twice in range(2):
        tab.press(way_in)
        assert tab.dialog != "daily"
        tab.press("Close")
        assert tab.dialog == "daily"
    tab.press("Close")
    assert tab.dialog is None


@pytest.mark.usefixtures("expert_wins_24")
def test_a_link_pasted_in_an_inner_dialog_leaves_none_beneath():
    tab = played_out("?deal=20261225&match=single")
    answer = send(played_out(send(tab)))
    tab.press("Back to my match")
    tab.reload("#daily")
    tab.press("Challenge a friend")
    tab.enter("Received a link? Paste it here", answer)
    tab.press("Open")
    assert tab.dialog == "challenge-results"
    tab.press("Close")
    assert tab.dialog is None
