"""Trying a round again."""

from huit.engine.record import read_record, write_record
from huit.features.review import practice
from huit.features.review.steps import Review
from huit.play.result import Result, result_before, round_result
from huit.play.setup import Setup, begin
from tests.positions import play_until, tagged
from tests.released import released
from tests.tab import Tab


def after_two_rounds():
    match = play_until(begin(Setup(3, 500), 8), lambda reached: len(reached.outcomes) == 2)
    return tagged(match, challenge={"version": 1}, daily="2026-12-25", helped=True)


def test_practice_is_a_valid_record_of_its_own_from_each_of_the_persons_turns():
    match = after_two_rounds()
    review, tried = Review(match, 2), 0
    for number in range(review.last + 1):
        review.go_to(number)
        if review.step.is_human_move:
            fork = read_record(write_record(practice.practice_from(match, 1, number - 1)))
            assert fork.state == review.step.state
            assert fork.state.turn == 0
            assert fork.id != match.id
            assert (list(fork.tags.in_use), fork.extra) == (["practice"], {})
            assert result_before(fork) == round_result(match, 1)
            tried += 1
    assert tried > 2


def test_practice_ends_with_its_round_and_leaves_the_match_alone():
    match = after_two_rounds()
    tab = Tab(match=match, speed="instant")
    before = tab.stored
    tab.session.open_side("practice", practice.practice_from(match, 0, 0))
    tab.host.open()
    tab.play_out_round()
    tab.device.deal_next()
    assert (tab.phase, len(tab.session.match.rounds)) == ("match-over", 1)
    changed = {name for name, text in tab.stored.items() if text != before.get(name)}
    assert changed - {"tips"} == {"practice", "playing"}


def test_a_practice_saved_by_version_1_opens():
    match = read_record(released("practice-v1.json"))
    assert result_before(match) == Result(0, 33)
