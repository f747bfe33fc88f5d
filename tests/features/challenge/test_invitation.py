"""Receiving a challenge, and comparing with it."""

from datetime import date

import pytest

from huit.features.challenge import invitation
from huit.features.challenge import sent as sent_challenges
from huit.features.challenge.dialog import boast, dare
from huit.features.challenge.invitation import Seated, SentFromHere, Settled
from huit.features.challenge.link import (
    Challenge,
    answer_to,
    read_challenge,
    write_challenge,
)
from huit.features.daily import attempts as daily_attempts
from huit.features.daily import deal as daily
from huit.features.daily.results import streak
from huit.features.statistics.counting import count
from huit.play import replaced
from huit.play.links import Deal
from huit.play.result import Result, friends_result, match_result, with_friend
from huit.play.setup import Setup, begin
from huit.shell.links import read_address
from tests.positions import finished, play_until, tagged
from tests.released import released
from tests.tab import Tab

YESTERDAY, TODAY, TOMORROW = (date(2026, 12, day) for day in (24, 25, 26))
TO_BEAT = Result(30, 0)
SETUP = Setup(3, None)
CHALLENGE = Challenge(SETUP, 12, TO_BEAT, "0" * 8)
ANSWER = CHALLENGE._replace(is_answer=True, answered=Result(0, 9))


def receive(tab, challenge):
    return invitation.receive(challenge, tab.session, tab.store, TODAY)


def comparison_shown(tab, challenge):
    tab.game.features.read_challenge(write_challenge(challenge), "")()
    return tab.text("comparison")


def sent_from(tab):
    tab.game.features.challenge()
    tab.press("challenge-send")
    _message, link = tab.platform.outbox.links[-1]
    return read_challenge(read_address(link).parameters)


def answering(link, result):
    return link._replace(answered=result) if link.is_answer else link


def of_the_day(day):
    return CHALLENGE._replace(setup=daily.SETUP, deal=daily.deal_of(day))


def move(tab):
    tab.session.update(play_until(tab.session.match, lambda match: match.rounds[0].moves))
    return tab.session.match


def finish(tab):
    match = finished(tab.session.match)
    tab.session.update(match)
    return match_result(match)


def new_match(tab):
    tab.session.replace(begin(Setup(), 99))
    return move(tab)


def test_new_cards_start_a_match_and_put_the_other_aside(tab):
    before = move(tab)
    put_aside = receive(tab, CHALLENGE).put_aside
    assert tab.session.main_match.rounds == begin(SETUP, 12).rounds
    assert friends_result(tab.session.match) == TO_BEAT
    assert replaced.stored_match(tab.store, put_aside) == before


@pytest.mark.parametrize("link", [CHALLENGE, ANSWER], ids=["from an older copy", "marked"])
def test_an_answer_joins_the_finished_match_on_the_table(tab, link):
    shared = finished(begin(SETUP, 12))
    tab.session.replace(shared)
    assert receive(tab, answering(link, match_result(shared))) == Seated()
    match = tab.session.match
    assert (match.id, match.rounds, friends_result(match)) == (
        shared.id,
        shared.rounds,
        TO_BEAT,
    )


@pytest.mark.parametrize("link", [CHALLENGE, ANSWER], ids=["from an older copy", "marked"])
@pytest.mark.parametrize(
    "move_on",
    [new_match, lambda tab: daily_attempts.play(tab.session, tab.store, TODAY)],
    ids=["new match", "daily deal"],
)
def test_an_answer_to_a_match_that_has_left_the_table_changes_nothing(tab, link, move_on):
    tab.session.replace(begin(SETUP, 12))
    mine = finish(tab)
    link = answering(link, mine)
    move_on(tab)
    before = dict(tab.storage.texts)
    assert receive(tab, link) == Settled(mine)
    assert tab.storage.texts == before
    assert with_friend(mine, TO_BEAT).verdict in comparison_shown(tab, link)


def test_an_answer_shows_both_results_even_where_its_match_is_unknown(tab):
    assert receive(tab, ANSWER) == Settled(None)
    shown = comparison_shown(tab, ANSWER)
    assert "The challenge Lost 0–9" in shown
    assert "Your friend Won 30–0" in shown


def test_an_answer_finds_an_earlier_days_result(tab):
    daily_attempts.play(tab.session, tab.store, YESTERDAY)
    mine = finish(tab)
    daily_attempts.play(tab.session, tab.store, TODAY)
    assert receive(tab, of_the_day(YESTERDAY)) == Settled(mine)


@pytest.mark.parametrize("link", [CHALLENGE, CHALLENGE._replace(result=None)])
def test_reopening_a_link_resumes_its_match_wherever_it_is(tab, link):
    receive(tab, link)
    begun = move(tab)
    assert receive(tab, link) == Seated()
    other = new_match(tab)
    assert receive(tab, link).put_aside
    assert tab.session.match == begun
    assert list(replaced.stored_matches(tab.store).values()) == [other]

    new_match(tab)
    count(tab.store, begun)
    for name in tab.store.names(replaced.REPLACED):
        tab.store.set(name, None)
    receive(tab, link)
    assert tab.session.match == begun


def test_a_plain_deal_link_resumes_a_match_but_deals_a_finished_one_again(tab):
    def open_link():
        tab.core.matches.open_deal(Deal(SETUP, 12))
        return tab.session.match

    open_link()
    begun = move(tab)
    new_match(tab)
    assert open_link() == begun
    finish(tab)
    new_match(tab)
    assert open_link().rounds == begin(SETUP, 12).rounds


@pytest.mark.parametrize("is_challenge", [False, True])
def test_a_link_with_house_rules_of_version_1_finds_its_match(is_challenge):
    old = released("challenge-links-v1.txt").split()[1]
    challenge = read_challenge(read_address(f"?{old}").parameters)
    assert write_challenge(challenge)["rules"] not in old  # they are now written in version 2
    tab = Tab(match=begin(*challenge.cards))
    begun = move(tab)
    new_match(tab)
    plain = "&".join(it for it in old.split("&") if not it.startswith(("challenge", "result")))
    tab.reload(f"?{old if is_challenge else plain}")
    assert tab.session.match.id == begun.id
    assert friends_result(tab.session.match) == (challenge.result if is_challenge else None)


def test_the_deal_alone_does_not_erase_the_score_to_beat(tab):
    receive(tab, CHALLENGE)
    receive(tab, CHALLENGE._replace(result=None))
    assert friends_result(tab.session.match) == TO_BEAT


def test_a_link_from_this_device_waits_to_be_played_then_resumes(tab):
    sent_challenges.remember(tab.store, CHALLENGE.mark)
    before = dict(tab.storage.texts)
    assert isinstance(receive(tab, CHALLENGE), SentFromHere)
    assert tab.storage.texts == before
    invitation.play(CHALLENGE, tab.session, tab.store, TODAY)
    begun = move(tab)
    new_match(tab)
    receive(tab, CHALLENGE)
    assert tab.session.match == begun


@pytest.mark.parametrize("day", [TODAY, TOMORROW])
def test_a_current_deal_counts_as_its_days_even_with_an_earlier_one_unfinished(tab, day):
    daily_attempts.play(tab.session, tab.store, YESTERDAY)
    earlier, saved = move(tab), tab.saved
    receive(tab, of_the_day(day))
    assert finish(tab) == daily.first_result(tab.store, day)
    receive(tab, of_the_day(YESTERDAY))
    assert (tab.session.slot, tab.session.match.rounds) == ("daily", earlier.rounds)
    assert tab.saved == saved


def test_a_link_to_a_day_being_caught_up_joins_it_and_starts_no_streak(tab):
    daily_attempts.play(tab.session, tab.store, YESTERDAY, is_late=True)
    begun = move(tab)
    tab.session.leave_side()
    receive(tab, of_the_day(YESTERDAY))
    assert (tab.session.slot, tab.session.match.rounds) == ("daily", begun.rounds)
    assert finish(tab) == daily.first_result(tab.store, YESTERDAY)
    assert streak(tab.store, TODAY) == 0


@pytest.mark.parametrize("link", [CHALLENGE, CHALLENGE._replace(result=None), of_the_day(TODAY)])
def test_what_goes_back_is_an_answer_and_reads_as_one(tab, link):
    receive(tab, link)
    assert not sent_from(tab).is_answer
    mine = finish(tab)
    answer = sent_from(tab)
    assert (answer.result, answer.is_answer, answer.answered) == (mine, True, link.result)
    assert answer_to(link, mine)._replace(mark=answer.mark) == answer
    assert boast(answer).startswith("My answer")
    assert dare(answer).startswith("Your friend has answered")


def test_someone_elses_match_on_the_table_is_not_the_persons_result():
    tab = Tab(match=tagged(finished(begin(SETUP, 12)), guest=True))
    receive(tab, CHALLENGE)
    assert tab.session.match.rounds == begin(SETUP, 12).rounds


def test_an_answer_is_not_answered_in_turn():
    tab = Tab(match=finished(begin(SETUP, 12)))
    receive(tab, answering(ANSWER, match_result(tab.session.match)))
    assert tab.dialog is None
    assert not sent_from(tab).is_answer
    assert answer_to(ANSWER, TO_BEAT) is None
