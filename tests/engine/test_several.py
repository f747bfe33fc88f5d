"""Several cards of a rank in one move."""

import pytest

from huit.engine.moves import Move, parse_move, split_moves
from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from huit.engine.round import Outcome
from tests.engine.tables import after, events_of, legal, position

FRENCH = PRESETS["french"]._replace(several=True)


def blackjack(hands, pile="5D", **fields):
    return position(hands, pile, "3H 4H 6H 9H TH QH", "blackjack", **fields)


def test_the_notation():
    move = Move("play", "7D", None, True, ("7S", "TH"))
    assert [parse_move(word) for word in split_moves("7d + 7s+10h !")] == [move]
    assert (str(move), move.cards) == ("7D+7S+TH!", ("7D", "7S", "TH"))


def test_the_first_must_be_playable_and_any_other_may_end_on_top():
    state = blackjack("7D 7S 7H 3C 4C | 9C")
    assert legal(state) == "7D 7D+7S 7D+7H 7D+7S+7H 7D+7H+7S draw"
    state = after(state, "7D+7H+7S")
    assert (state.pile, state.suit, state.turn) == (("5D", "7D", "7H", "7S"), "S", 1)


def test_a_pair_that_answers_an_attack():
    state = after(blackjack("2D 3C 4C | 2S 2H 6C 7C"), "2D")
    assert legal(state) == "2S 2S+2H 2H 2H+2S take"
    assert after(state, "2S+2H").owed == 6


def test_a_pair_that_leaves_one_card():
    state = blackjack("7D 7S 3C | 9C")
    assert legal(state) == "7D 7D+7S! 7D+7S draw"
    assert events_of(state, "7D+7S!") == "play play call"
    assert after(state, "7D+7S").hands[0] == ("3C", "3H")


def test_a_pair_that_leaves_no_card():
    state = blackjack("2D 2S | 9C")
    assert legal(state) == "2D! 2D 2D+2S draw"
    assert events_of(state, "2D+2S") == "play play out"
    assert after(state, "2D+2S").outcome == Outcome(0, 9)


def test_a_pair_that_may_not_finish():
    assert legal(position("TD TS | 9C", "5D", rules=FRENCH)) == "TD! TD"


@pytest.mark.parametrize(
    ("rank", "events", "turn", "direction"), [("8", "skip", 2, 1), ("K", "reverse", 2, -1)]
)
def test_any_other_effect_happens_once(rank, events, turn, direction):
    state, move = blackjack(f"{rank}D {rank}S 3C 4C | 9C | 6C"), f"{rank}D+{rank}S"
    assert events_of(state, move) == f"play play {events}"
    assert (after(state, move).turn, after(state, move).direction) == (turn, direction)


@pytest.mark.parametrize(
    ("rules", "hand", "move", "cause"),
    [
        ("classic", "7D 7S 3C", "7D+7S", "only one card a move"),
        ("blackjack", "7D 7S 3C", "7S+7D", "7S matches neither"),
        ("blackjack", "7D 7S 3C", "7D+7H", "does not hold 7H"),
        ("blackjack", "7D 7S 3C", "7D+7D", "7D is there more than once"),
        ("blackjack", "7D 7S 3C", "7D+3C", "3C does not have the rank and the effect of 7D"),
        ("blackjack", "JD JS 3C", "JD+JS", "JS does not have the rank and the effect of JD"),
        ("blackjack", "AD AS 3C", "AD+AS:C", "AD is wild and must be played alone"),
        ("blackjack", "7D 7S", "7D+7S!", "7S may not carry the call"),
        (FRENCH, "TD TS", "TD+TS", "TS may not be played as a last card"),
    ],
)
def test_a_refusal_gives_its_reason(rules, hand, move, cause):
    with pytest.raises(Refusal, match=cause):
        after(position(f"{hand} | 9C", "5D", rules=rules), move)
