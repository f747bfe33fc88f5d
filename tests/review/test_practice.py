"""Trying a round again."""

from huit.app import practice
from huit.app.result import Result, kept_result, round_result
from huit.app.review import Review
from huit.app.setup import Setup, begin, tagged
from huit.engine.record import read_record, write_record
from tests.app.fakes import Tab
from tests.positions import play_until
from tools.project import ROOT


def after_two_rounds():
    match = play_until(begin(Setup(3, 500), 8), lambda reached: len(reached.outcomes) == 2)
    return tagged(match, challenge={}, daily="2026-12-25", helped=True)


def test_practice_is_a_valid_record_of_its_own_from_each_of_the_persons_turns():
    match = after_two_rounds()
    review, tried = Review(match, 2), 0
    for number in range(review.last + 1):
        review.go_to(number)
        if review.can_practise:
            fork = read_record(write_record(review.practice()))
            assert fork.state == review.step.state
            assert fork.state.turn == 0
            assert fork.id != match.id
            assert list(fork.extra) == [practice.KEY]
            assert kept_result(fork, practice.KEY) == round_result(match, 1)
            tried += 1
    assert tried > 2


def test_practice_ends_with_its_round_and_leaves_the_match_alone():
    match = after_two_rounds()
    tab = Tab(match=match, speed="instant")
    saved = tab.saved
    tab.session.open_side("practice", practice.practice_from(match, 0, 0))
    tab.flow.open()
    while tab.flow.phase == "your-turn":
        tab.flow.request(tab.flow.legal[0])
        tab.timer.run()
    tab.flow.deal_next()
    assert (tab.flow.phase, len(tab.session.match.rounds)) == ("match-over", 1)
    assert tab.saved == saved
    assert all(slot == "practice" for slot, _match in tab.ended)


def test_a_practice_saved_by_version_1_opens():
    match = read_record((ROOT / "tests/fixtures/practice-v1.json").read_bytes())
    assert kept_result(match, practice.KEY) == Result(0, 33)
