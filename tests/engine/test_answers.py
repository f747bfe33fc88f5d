"""Answering an attack or a skip under the later terms, and the turn that follows a draw."""

import pytest

from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.refusal import Refusal
from huit.engine.rules import PLAIN, card_roles
from tests.engine.tables import after, events_of, legal, position

STOCK = "3H 4H 6H 9H TH 3S 4S 6S"


def played(rules, hands, moves, top="5S", stock=STOCK):
    return after(position(hands, top, stock, rules), moves)


def test_one_card_attacks_alone_and_the_rest_of_its_rank_do_not_answer():
    state = played("countdown", "QS 3C | QH QD 4C", "QS")
    assert (state.owed, legal(state)) == (5, "take")
    assert played("countdown", "QH 3C | 4C", "QH", top="5H").owed == 0


def test_mixed_stacking_needs_the_suit_to_follow():
    state = played("countdown", "QS 3C | 2S 2H 4C", "QS")
    assert legal(state) == "2S 2S+2H take"
    assert after(state, "2S").owed == 7
    unmixed = PRESETS["countdown"]._replace(mixed_stacking=False)
    assert legal(played(unmixed, "QS 3C | 2S 2H 4C", "QS")) == "take"


def test_mixed_stacking_takes_a_wild_that_attacks_and_then_its_named_suit():
    state = played("pesten-plus", "2S 2H 2C 3C | XR JD 4C", "2S XR:H")
    assert (state.owed, legal(state)) == (7, "2H take")


def test_a_shield_on_a_mixed_stack():
    state = played("blackjack", "2S JD 3C 4C | JS 6C 7C", "2S JS")
    assert (state.owed, legal(state), events_of(state, "JD")) == (7, "JD take", "play shield")
    state = after(state, "JD")
    assert (state.owed, state.turn, list(map(len, state.hands))) == (0, 1, [2, 2])


def test_a_shield_does_not_answer_a_mixed_stack_topped_by_another_rank():
    assert legal(played("blackjack", "JS JD 3C 4C | 2S 6C 7C", "JS 2S")) == "take"


def test_a_shield_is_otherwise_a_plain_card_that_counts_as_having_an_effect():
    assert events_of(position("JD 3C 4C | 6C", "5D", rules="blackjack"), "JD") == "play"
    assert PRESETS["blackjack"].role("JD").has_effect


def test_a_skip_passed_round_the_whole_table():
    state = played("prsi", "AS 9C | AH 8C | AD TC | AC KC", "AS AH AD AC", top="9S")
    assert (state.turn, legal(state), events_of(state, "wait")) == (0, "wait", "wait")
    state = after(state, "wait")
    assert (state.turn, state.skip_pending, legal(state)) == (1, False, "8C draw")


def test_only_a_skip_of_the_same_rank_passes_it_on():
    rules = PRESETS["prsi"]._replace(card_roles=card_roles({"AD": PLAIN}))
    assert legal(played(rules, "AS 9C | AH AD QS 8S", "AS", top="9S")) == "AH wait"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("wait", "no skip to wait for"),
        ("AS draw", "must wait or pass the skip on"),
        ("AS 8S", "8S does not pass the skip on"),
    ],
)
def test_a_refusal_about_a_skip_gives_its_reason(moves, cause):
    with pytest.raises(Refusal, match=cause):
        played("prsi", "AS 9C | AH 8S", moves, top="9S")


def test_drawing_ends_the_turn_even_if_the_card_fits():
    state = played(CLASSIC._replace(draw_ends_turn=True), "3C | 4D", "draw", stock="9S 6H")
    assert (state.hands[0], state.turn, legal(state)) == (("3C", "9S"), 1, "draw")


def test_where_drawing_ends_the_turn_a_round_can_still_block():
    assert played("prsi", "8C | TD", "pass pass", top="9S", stock="").outcome.blocked


def test_play_after_a_penalty_is_an_ordinary_turn():
    state = played("pesten-plus", "2S 3C 4C | 9S 6C", "2S take")
    assert (state.turn, state.owed, legal(state)) == (1, 0, "9S draw")
