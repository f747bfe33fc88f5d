"""What the expert makes of the history."""

from collections import Counter

from hypothesis import given, settings

from huit.engine.match import advance
from huit.engine.view import foresee
from huit.players.expert.belief import CERTAIN
from huit.players.known import unseen_cards
from tests.players.tables import belief_of, positions, to_move
from tests.positions import dealt

HANDS = ["2H 7H 4H 5S 9S", "2C 3C 4C 5C 6C"]


def expected(match, kind):
    """How many plain cards of a suit or a rank seat 1 is thought to hold."""
    chances = belief_of(to_move(match)).chances(1)
    return sum(it for card, it in chances.items() if kind in card and card[0] != "8") / CERTAIN


@settings(max_examples=120)
@given(positions())
def test_it_counts_every_copy_of_every_card_and_expects_no_more_than_there_are(match):
    view = to_move(match)
    belief = belief_of(view)
    assert +Counter(belief.unseen) == Counter(unseen_cards(view))
    for seat, count in enumerate(view.counts):
        chances = belief.chances(seat) if seat != view.seat else {}
        assert all(0 <= it <= belief.unseen[card] * CERTAIN for card, it in chances.items())
        assert sum(chances.values()) <= count * CERTAIN


def public(state):
    counts = [*map(len, state.hands)]
    return state._replace(hands=counts, stock=len(state.stock), outcome=bool(state.outcome))


@settings(max_examples=60)
@given(positions())
def test_a_seat_foresees_all_that_is_public_of_its_move(match):
    view = to_move(match)
    for move in view.legal:
        foreseen, state = foresee(view, move)[0], advance(match, move)[0].state
        assert public(foreseen) == public(state)


def test_a_forced_draw_rules_out_the_suit_for_the_cards_held_then():
    assert expected(dealt(HANDS, "KH", "9C TC JC", moves="7H draw draw draw pass"), "H") == 0


def test_a_card_drawn_later_on_another_suit_may_be_of_the_suit_ruled_out():
    match = dealt(HANDS, "KH", "7S TC JS", moves="7H draw 7S 9S draw draw JS")
    assert 0 < expected(match, "H") < 1


def test_a_free_draw_is_only_a_hint():
    assert 0 < expected(dealt(HANDS, "KH", "9C", rules="family", moves="7H draw pass"), "H") < 0.4


def test_a_named_suit_is_expected_in_the_hand_that_named_it():
    match = dealt(["QH 7H 4H", "8C 2S 3S"], "KH", moves="7H 8C:S")
    assert expected(match, "S") > 1 > 3 * expected(match, "D")


def test_so_is_a_rank_demanded():
    match = dealt(["QH 7H 6H", "JH 9S 9C"], "TH", rules="makao", moves="7H JH=9")
    assert expected(match, "9") > 4 * expected(match, "5")


def test_an_opponents_chances_add_up_to_their_hand():
    assert round(expected(dealt(HANDS, "KH", "9C TC JC", moves="7H draw draw draw pass"), "")) == 8
