"""Stepping through a round, and which rounds may be shown."""

import pytest

from dom import to_html
from huit.engine.presets import PRESETS
from huit.features.review import words
from huit.features.review.board import Known, board, seating_of
from huit.features.review.steps import Review, steps_of
from huit.play.setup import Setup, begin
from tests.nodes import of_class, plain
from tests.positions import dealt, finished, play_until
from tests.tab import Tab

NAMES = ["You", "North"]


def told(match, number, you=0):
    return [plain(said) for said in words.story(steps_of(match, 0)[number], NAMES, you)]


def in_second_round():
    return play_until(begin(Setup(target=500), 3), lambda m: len(m.rounds) == 2 and m.state.drawn)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_steps_tell_every_event_once_and_show_every_card_held(preset, tab):
    match = finished(begin(Setup(3, None, rules=PRESETS[preset]), 5))
    review = Review(match, 1)
    seating = seating_of(match, tab.store, tab.settings)
    assert sum((step.events for step in review.steps), ()) == match.rounds[0].events
    for number, step in enumerate(review.steps):
        review.go_to(number)
        hands = to_html(of_class(board(review, seating, Known()), "review-hands"))
        assert all(f'data-card="{card}"' in hands for hand in step.state.hands for card in hand)


def test_it_opens_on_the_last_finished_round_and_stays_within_it():
    review = Review(in_second_round(), 2)
    assert (review.round, review.number) == (0, 0)
    review.go_to(-1)
    assert review.number == 0
    review.go_to(10**6)
    assert review.step.state.outcome


def test_cards_drawn_by_anyone_are_named():
    match = dealt(["5H 2H 9C", "KS QS JS"], "5D", "3C 4C 6C 7C TC", rules="american", moves="5H")
    match = play_until(match, lambda reached: len(reached.rounds[0].moves) == 7)
    assert told(match, 1) == ["You play the 5 of hearts."]
    assert told(match, 2) == ["North draws the 3 of clubs."]
    assert told(match, 6) == ["You play the 2 of hearts.", "North owes 2 cards."]
    assert told(match, 7)[1] == "North gets the 7 of clubs and the 10 of clubs."
    assert told(match, 8) == ["The round was left unfinished."]


def test_among_computers_nobody_is_addressed_or_offered_practice():
    seats = ("easy", "classic")
    tab = Tab(language="fr")
    review = Review(finished(begin(Setup(target=None), 5))._replace(seats=seats), 1)
    review.go_to(1)
    tab.game.features.review(review.match)
    tab.press("review-next")
    assert tab.text("review-speech").startswith("Piou p")
    assert not review.step.is_human_move
    assert "review-practise" not in to_html(tab.page)
    assert not review.choices


def test_a_round_stays_hidden_while_it_is_played_or_can_be_taken_back(tab):
    match = in_second_round()

    def shown():
        tab.game.features.review(match._replace(id="a copy"))
        rounds = to_html(tab.find("review-scope")).count("Round ")
        tab.press("Close")
        return rounds

    assert shown() == 2
    tab.session.replace(match)
    assert shown() == 1
    tab.session.open_side("practice", begin(Setup()))
    assert shown() == 1
    name = tab.session.replace(begin(Setup()))
    assert shown() == 1
    tab.store.set(name, None)
    assert shown() == 2
