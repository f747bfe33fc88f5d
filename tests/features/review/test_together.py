"""The review of a match between several people."""

import pytest

from dom import to_html
from huit.engine.tags import Tags
from huit.engine.view import view_of
from huit.features.review.steps import Review
from huit.play.setup import Setup, begin
from huit.play.status import people_of
from tests.features.household.family import LEA, TOM, between
from tests.positions import dealt, one_move_on, play_until
from tests.tab import Tab

MATCH = between(dealt(["7D 7S 2D", "3D 7H 2H"], "5D", moves="2D 3D 7D 7H 7S"), LEA, TOM)


def reviewing(match):
    tab = Tab(match=match, speed="instant")
    tab.game.features.review()
    tab.wait()
    return tab


def test_each_choice_is_judged_on_its_players_view_and_bears_their_name(expert):
    expert.costs = [0, 7]
    tab = reviewing(MATCH)
    review = Review(MATCH, 1)
    positions = [review.steps[number].position for number in review.choices]
    assert expert.views == [view_of(it, it.state.turn) for it in positions]
    assert "Winning chances lost: Tom 7%. Léa played well!" in tab.text("review-expert")
    assert tab.text("review-mark-2").startswith("Tom, Move 2")
    tab.press("review-mark-2")
    assert "Tom plays the 3 of diamonds." in tab.text("review-caption")
    assert "you" not in tab.text("panel").lower()


def test_one_persons_mistakes_do_not_crowd_out_anothers(expert):
    match = play_until(begin(Setup(seating=("human",) * 2), 3), lambda it: it.state.outcome)
    review = Review(match, 1)
    expert.costs = [5, 5, 5, 9, 9, 9, 9, 9]
    list(review.study())
    assert sorted(mark.seat for mark in review.marks) == [0, 0, 1, 1]


@pytest.mark.usefixtures("expert")
def test_the_round_in_play_stays_hidden():
    first = one_move_on(begin(Setup(seating=("human",) * 2, target=500), 3))
    assert reviewing(first).dialog == "no-review"
    tab = reviewing(play_until(first, lambda it: len(it.rounds) == 2))
    assert "Review of round 1" in tab.text("panel")
    assert "Round 2" not in tab.text("review-round")


@pytest.mark.usefixtures("expert")
def test_they_try_again_together_from_anyones_move_and_it_counts_for_nobody():
    tab = reviewing(MATCH)
    tab.press("Try again from here")
    assert tab.text("panel-status") == "Go to a move that one of you made first."
    tab.enter("Move", 2)
    tab.press("Try again from here")
    tab.wait()
    assert (tab.phase, tab.moves, people_of(tab.session.match)) == ("hand-over", "2D", (LEA, TOM))
    assert not tab.device.scene.sight.view.hand
    while tab.phase == "hand-over":
        tab.press("reveal")
        tab.play_out_round()
    assert tab.phase == "match-over"
    assert len(tab.session.match.rounds) == 1
    assert "household/results" not in tab.stored
    assert 'data-testid="comparison"' not in to_html(tab.page)


@pytest.mark.usefixtures("expert")
def test_a_person_alone_in_another_seat_is_the_one_addressed():
    tab = reviewing(MATCH._replace(seats=("classic", "human"), tags=Tags()))
    tab.enter("Move", 1)
    assert "Bruno plays the 2 of diamonds." in tab.text("review-caption")
    tab.enter("Move", 2)
    assert "You play the 3 of diamonds." in tab.text("review-caption")
    tab.press("Try again from here")
    tab.play_out_round()
    assert "Before" in tab.text("comparison")
