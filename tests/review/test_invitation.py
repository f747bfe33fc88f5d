"""Receiving a challenge, and comparing with it."""

from datetime import date

import pytest

from huit.app import daily, daily_attempts, invitation, outgoing, sent_challenges, shelf
from huit.app.challenge import KEY, Challenge, answer_to
from huit.app.invitation import Seated, SentFromHere, Settled
from huit.app.links import Deal
from huit.app.markup import to_text
from huit.app.panels.challenge import settled
from huit.app.result import Result, kept_result, match_result
from huit.app.setup import Setup, begin, tagged
from huit.app.statistics.counting import count
from huit.app.table.comparison import with_friend
from huit.app.words import results
from tests.app.fakes import Tab
from tests.positions import finished, play_until
from tools.project import ROOT

YESTERDAY, TODAY, TOMORROW = (date(2026, 12, day) for day in (24, 25, 26))
TO_BEAT = Result(30, 0)
SETUP = Setup(3, None)
CHALLENGE = Challenge(SETUP, 12, TO_BEAT, "0" * 8)
ANSWER = CHALLENGE._replace(is_answer=True, answered=Result(0, 9))


def receive(tab, challenge):
    return invitation.receive(challenge, tab.session, tab.store, TODAY)


def of_the_day(day):
    return CHALLENGE._replace(setup=daily.SETUP, deal=daily.deal_of(day))


def move(tab):
    tab.session.update(play_until(tab.session.match, lambda match: match.rounds[0].moves))
    return tab.session.match


def finish(tab):
    match = finished(tab.session.match)
    tab.session.update(match)
    count(tab.store, tab.session.slot, match)
    return match_result(match)


def new_match(tab):
    tab.session.replace(begin(Setup(), 99))
    return move(tab)


def test_new_cards_start_a_match_and_put_the_other_aside(tab):
    before = move(tab)
    put_aside = receive(tab, CHALLENGE).put_aside
    assert tab.session.main_match.rounds == begin(SETUP, 12).rounds
    assert kept_result(tab.session.match, KEY) == TO_BEAT
    assert shelf.replaced_match(tab.store, put_aside) == before


@pytest.mark.parametrize("link", [CHALLENGE, ANSWER], ids=["from an older copy", "marked"])
def test_an_answer_joins_the_finished_match_on_the_table(tab, link):
    shared = finished(begin(SETUP, 12))
    tab.session.replace(shared)
    assert receive(tab, link) == Seated()
    match = tab.session.match
    assert (match.id, match.rounds, kept_result(match, KEY)) == (shared.id, shared.rounds, TO_BEAT)


@pytest.mark.parametrize("link", [CHALLENGE, ANSWER], ids=["from an older copy", "marked"])
@pytest.mark.parametrize(
    "move_on",
    [new_match, lambda tab: daily_attempts.play(tab.session, tab.store, TODAY)],
    ids=["new match", "daily deal"],
)
def test_an_answer_to_a_match_that_has_left_the_table_changes_nothing(tab, link, move_on):
    tab.session.replace(begin(SETUP, 12))
    mine = finish(tab)
    move_on(tab)
    before = dict(tab.storage.texts)
    assert receive(tab, link) == Settled(mine)
    assert tab.storage.texts == before
    assert results.against_friend(mine, TO_BEAT) in to_text(settled(link, mine))


def test_an_answer_shows_both_results_even_where_its_match_is_unknown(tab):
    assert receive(tab, ANSWER) == Settled(None)
    shown = to_text(settled(ANSWER, None))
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
    assert list(shelf.listed(tab.store).values()) == [other]

    new_match(tab)
    count(tab.store, "game", begun)
    for name in tab.store.names(shelf.REPLACED):
        tab.store.set(name, None)
    receive(tab, link)
    assert tab.session.match == begun


def test_a_plain_deal_link_resumes_a_match_but_deals_a_finished_one_again(tab):
    def open_link():
        invitation.open_deal(Deal(SETUP, 12), tab.session, tab.store)
        return tab.session.match

    open_link()
    begun = move(tab)
    new_match(tab)
    assert open_link() == begun
    finish(tab)
    new_match(tab)
    assert open_link().rounds == begin(SETUP, 12).rounds


def test_the_deal_alone_does_not_erase_the_score_to_beat(tab):
    receive(tab, CHALLENGE)
    receive(tab, CHALLENGE._replace(result=None))
    assert kept_result(tab.session.match, KEY) == TO_BEAT


def test_a_link_from_this_device_waits_to_be_played_then_resumes(tab):
    sent_challenges.remember(tab.store, CHALLENGE.mark)
    before = dict(tab.storage.texts)
    assert isinstance(receive(tab, CHALLENGE), SentFromHere)
    assert tab.storage.texts == before
    invitation.play_anyway(CHALLENGE, tab.session, tab.store, TODAY)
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


def test_a_past_day_that_was_missed_cannot_be_made_up(tab):
    receive(tab, of_the_day(YESTERDAY))
    finish(tab)
    assert (tab.session.slot, daily.first_result(tab.store, YESTERDAY)) == ("game", None)


@pytest.mark.parametrize("link", [CHALLENGE, CHALLENGE._replace(result=None), of_the_day(TODAY)])
def test_what_goes_back_is_an_answer_and_reads_as_one(tab, link):
    receive(tab, link)
    assert not outgoing.of_the_table(tab.session, tab.store).is_answer
    mine = finish(tab)
    answer = outgoing.of_the_table(tab.session, tab.store)
    assert (answer.result, answer.is_answer, answer.answered) == (mine, True, link.result)
    assert answer_to(link, mine)._replace(mark=answer.mark) == answer
    assert results.boast(answer).startswith("My answer")
    assert results.dare(answer).startswith("Your friend has answered")


def test_someone_elses_match_on_the_table_is_not_the_persons_result():
    tab = Tab(match=tagged(finished(begin(SETUP, 12)), guest=True))
    receive(tab, CHALLENGE)
    assert tab.session.match.rounds == begin(SETUP, 12).rounds


def test_an_answer_is_not_answered_in_turn():
    tab = Tab(match=finished(begin(SETUP, 12)))
    receive(tab, ANSWER)
    assert not outgoing.of_the_table(tab.session, tab.store).is_answer
    assert answer_to(ANSWER, TO_BEAT) is None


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
