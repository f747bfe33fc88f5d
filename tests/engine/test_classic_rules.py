import pytest

from huit.engine.presets import CLASSIC
from huit.engine.refusal import Refusal
from huit.engine.round import Outcome
from tests.engine.tables import after, events_of, legal, position

EIGHT = "8S:C 8S:D 8S:H 8S:S"


@pytest.mark.parametrize(
    ("hands", "pile", "stock", "moves", "expected"),
    [
        pytest.param("7D 5C 9S | 2C", "5D", "KH", "", "7D 5C", id="suit or rank, and no draw"),
        pytest.param("8S 9S | 2C", "5D", "KH", "", EIGHT, id="an eight must be played"),
        pytest.param("8S | 2C", "5D", "KH", "", "8S", id="no suit is named for a last card"),
        pytest.param("8S 9S | 2C 3S", "5D", "KH", "8S:C", "2C", id="the named suit is followed"),
        pytest.param("8D 9S | 8S 3D", "5D", "KH", "8D:C", EIGHT, id="an eight goes on an eight"),
        pytest.param("9S | 2C", "5D", "KH", "", "draw", id="draw with nothing playable"),
        pytest.param("9S | 2C", "5D", "KD QH", "draw", "KD", id="stop at a playable card"),
        pytest.param("9S | 2C", "5D", "8S QH", "draw", EIGHT, id="a drawn eight is playable"),
        pytest.param("9S | 2C", "5D", "KH QH JD", "draw draw draw", "JD", id="play the third"),
        pytest.param("9S | 2C", "5D", "KH QH JH TD", "draw draw draw", "pass", id="three at most"),
        pytest.param("9S | 2C", "5D", "KH", "draw", "pass", id="pass when nothing is left"),
        pytest.param("9S | 2C", "5D", "", "", "pass", id="the top card alone is not reshuffled"),
        pytest.param("9S | 2C", "4H 5D", "", "", "draw", id="an empty stock can be drawn from"),
        pytest.param("9S | 2C", "5D", "KH QH JH TH", "draw draw draw pass", "draw", id="new turn"),
    ],
)
def test_legal_moves(hands, pile, stock, moves, expected):
    assert legal(after(position(hands, pile, stock), moves)) == expected


def test_play_goes_clockwise():
    state = position("7D 2S | 9D 3S | JD 4S", "5D")
    assert [after(state, moves).turn for moves in ("7D", "7D 9D", "7D 9D JD")] == [1, 2, 0]


def test_the_named_suit_holds_through_draws_a_reshuffle_and_a_pass():
    state = after(position("8S 9C 2S | 3S", "4H 5D", "KH"), "8S:C draw draw draw pass")
    assert (state.suit, state.reshuffles, legal(state)) == ("C", 1, "9C")
    assert not after(state, "9C").named


def test_a_reshuffle_waits_for_a_draw_and_leaves_the_top_card():
    state = after(position("9S | 2C", "3H 4H 5D", "KH"), "draw")
    assert (state.stock, state.reshuffles) == ((), 0)
    assert events_of(state, "draw") == "reshuffle draw"
    state = after(state, "draw")
    assert (state.pile, state.stock, state.hands[0]) == (("5D",), ("4H",), ("9S", "KH", "3H"))


@pytest.mark.parametrize(("reshuffles", "expected"), [(49, "draw"), (50, "pass")])
def test_fifty_reshuffles_at_most(reshuffles, expected):
    assert legal(position("9S | 2C", "4H 5D", reshuffles=reshuffles)) == expected


def test_card_values():
    assert [CLASSIC.points(rank) for rank in "A23456789TJQK"] == [
        *(1, 2, 3, 4, 5, 6, 7, 50, 9),
        *(10, 10, 10, 10),
    ]


def test_going_out_scores_all_the_other_hands():
    state = after(position("7D | 8C AS | KH 4S", "5D"), "7D")
    assert (state.outcome, legal(state)) == (Outcome(0, 65), "")


@pytest.mark.parametrize(
    ("hands", "dealer", "winner", "points"),
    [
        pytest.param("9S | 2C | KH", 2, 1, 19, id="the lowest total"),
        pytest.param("2S 4S | 6C | KH", 2, 1, 16, id="then fewer cards"),
        pytest.param("6S | 6C | 6H", 2, 0, 12, id="then from the dealer's left"),
        pytest.param("6S | KC | 6H", 0, 2, 16, id="whoever deals"),
    ],
)
def test_a_blocked_round_goes_to(hands, dealer, winner, points):
    state = after(position(hands, "4H 5D", reshuffles=50, dealer=dealer), "pass pass")
    assert state.outcome is None
    assert after(state, "pass").outcome == Outcome(winner, points, blocked=True)


def test_a_pass_after_a_draw_does_not_count_towards_a_block():
    state = after(position("9S | 2C", "5D", "KH"), "draw pass pass")
    assert state.outcome is None
    assert after(state, "pass").outcome.blocked


def test_a_play_starts_the_count_of_passes_again():
    state = after(position("9S | 2D 3C", "5D", reshuffles=50), "pass 2D pass")
    assert state.outcome is None
    assert after(state, "pass").outcome == Outcome(1, 9, blocked=True)


@pytest.mark.parametrize(
    ("hand", "move", "cause"),
    [
        ("7D 9S", "KD", "seat 0 does not hold KD"),
        ("7D 9S", "9S", "9S matches neither the suit to follow"),
        ("7D 9S", "draw", "must play"),
        ("7D 9S", "pass", "must play"),
        ("9S", "pass", "must play or draw before passing"),
        ("7D 9S", "take", "no attack"),
        ("8S 9S", "8S", "a suit must be named"),
        ("8S", "8S:C", "no suit may be named"),
        ("7D 9S", "7D:C", "no suit may be named"),
        ("7D 9S", "7D!", "may not carry the call"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(hand, move, cause):
    with pytest.raises(Refusal, match=cause):
        after(position(f"{hand} | 2C", "5D", "KH"), move)
