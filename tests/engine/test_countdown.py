import pytest

from huit.engine.match import new_match
from huit.engine.presets import PRESETS
from huit.engine.round import Outcome, tie_break
from huit.engine.rules import MAX_RESHUFFLES
from huit.engine.view import view_of
from tests.engine.tables import after, events_of, legal, position
from tests.positions import match_at

RULES = PRESETS["countdown"]
STOCK = "3H 4H 6H 9H TH 3S 4S 6S"


def at(counts, hands, pile="5D", stock=STOCK, **fields):
    return position(hands, pile, stock, RULES, countdown=counts, **fields)


def test_only_the_rank_of_a_players_own_count_is_wild():
    state = at((7, 8), "8S 7S | 7H 8H 9C")
    assert legal(state) == "7S:C 7S:D 7S:H 7S:S draw"
    assert legal(after(state, "7S:C")) == "7H 8H:C 8H:D 8H:H 8H:S 9C draw"


def test_emptying_the_hand_lowers_the_count_and_play_goes_on():
    state = at((3, 8), "9D | KC")
    assert events_of(state, "9D") == "play step-down refill receive receive"
    state = after(state, "9D")
    assert (state.countdown, state.hands[0], state.turn) == ((2, 8), ("3H", "4H"), 1)


def test_a_player_who_goes_out_on_an_attack():
    state = after(at((3, 8), "2D | KC"), "2D")
    assert (state.countdown, state.owed, legal(state)) == ((2, 8), 2, "take")


def test_a_player_who_goes_out_on_an_answer_passes_the_sum_on():
    assert after(at((8, 5), "2D KC | 2S 2C"), "2D 2S+2C").owed == 6


def test_a_player_who_goes_out_on_their_wild():
    state = at((3, 8), "3C | KC")
    assert legal(state) == "3C:C 3C:D 3C:H 3C:S draw"
    assert after(state, "3C:S").suit == "S"


def test_a_player_who_goes_out_with_an_empty_stock():
    state = at((8, 8), "9D | KC", pile="4C 5D", stock="")
    assert events_of(state, "9D") == "play step-down refill reshuffle receive receive"
    assert after(state, "9D").hands[0] == ("4C", "5D")


def test_a_player_who_goes_out_with_nothing_left_to_receive_wins():
    state = after(at((8, 2), "8C | KC", stock="", reshuffles=MAX_RESHUFFLES), "8C")
    assert state.outcome == Outcome(0, 10)
    assert view_of(match_at(state), 1).leaders == (0,)


def test_going_out_at_a_count_of_one_wins_and_an_eight_is_worth_fifty():
    state = at((1, 3), "AC | 8C 3C")
    assert legal(state) == "AC draw"
    assert match_at(after(state, "AC")).winner == 0
    assert after(state, "AC").outcome == Outcome(0, 53)


def test_a_wild_rank_that_is_2():
    state = at((2, 8), "2C 2H KC | 2S 9C")
    assert "+" not in legal(state)
    state = after(state, "2C:H")
    assert state.owed == 0
    state = after(state, "2S")
    assert (state.owed, legal(state)) == (2, "take")


@pytest.mark.parametrize(("counts", "winner", "why"), [((5, 6), 0, "count"), ((6, 6), 1, "points")])
def test_a_blocked_round_goes_to_the_lowest_count(counts, winner, why):
    state = after(at(counts, "KC | 3C", stock=""), "pass pass")
    assert (state.outcome.winner, tie_break(state)) == (winner, why)


def test_it_is_one_round_that_opens_at_8_on_a_card_with_no_effect():
    for deal in range(60):
        match = new_match(RULES, ("human", "classic"), 100, deal)
        assert (match.target, match.state.countdown) == (None, (8, 8))
        assert match.state.top[0] not in "28J"
        assert match.state.top != "QS"


def test_a_view_has_each_count_and_wild_rank():
    view = view_of(match_at(at((1, 7), "AC 7C | KC")), 0)
    assert (view.countdown, view.leaders) == ((1, 7), (0,))
    assert (view.wild_rank(0), view.wild_rank(1)) == ("A", "7")
    assert [view.role(card).wild for card in view.hand] == [True, False]
