"""Several cards of a rank in one move."""

import pytest

from huit.engine import legal as legality
from huit.engine.legal import first_moves, has_choice, is_legal, joiners, layings, ways_to_lay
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


def test_playing_one_of_two_twins_keeps_the_other():
    state = position("7D 3C 7D | 9C", "5D")
    assert legal(state) == "7D"
    assert after(state, "7D").hands[0] == ("3C", "7D")


def test_twins_may_be_laid_together_but_not_more_often_than_they_are_held():
    state = blackjack("7D 7D 3C 4C | 9C")
    assert legal(state) == "7D 7D+7D draw"
    assert after(state, "7D+7D").hands[0] == ("3C", "4C")
    with pytest.raises(Refusal, match="7D is there more than once"):
        after(state, "7D+7D+7D")


def test_a_long_move_is_built_a_card_at_a_time():
    state = blackjack("7D 7S 7H 3C | 9C")
    assert [str(move) for move in first_moves(state)] == ["7D", "draw"]
    assert joiners(state, ("7D",)) == ("7S", "7H")
    assert joiners(state, ("7D", "7H")) == ("7S",)
    assert joiners(state, ("7D", "7H", "7S")) == ()
    assert [*map(str, ways_to_lay(state, ("7D", "7H", "7S")))] == ["7D+7H+7S!", "7D+7H+7S"]


def test_a_lone_playable_card_is_a_choice_if_another_may_join_it():
    rules = PRESETS["classic"]._replace(several=True)
    assert has_choice(position("7D 7S 3C | 9C", "5D", rules=rules))
    assert not has_choice(position("7D 6S 3C | 9C", "5D", rules=rules))


def test_eight_of_a_rank_are_checked_without_listing_their_orders(monkeypatch):
    state, asked = blackjack("7D 7S 7H 7C 7D 7S 7H 7C 3C 4C | 9C"), []
    monkeypatch.setattr(legality, "joiners", lambda *given: asked.append(1) or joiners(*given))
    assert is_legal(state, parse_move("7D+7C+7C+7H+7S+7D+7H+7S"))
    assert len(asked) == 7


def test_a_player_weighs_one_order_for_each_set_of_cards_and_top_card():
    state = blackjack("7D 7S 7H 7C 7D 7S 7H 7C 3C 4C | 9C")
    weighed = [(sorted(cards), cards[-1]) for cards in layings(state, ("7D",))]
    every = [(sorted(cards), cards[-1]) for cards in layings(state, ("7D",), every_order=True)]
    assert sorted(weighed) == sorted(it for n, it in enumerate(weighed) if it not in weighed[:n])
    assert all(it in weighed for it in every)
    assert (len(weighed), len(every)) == (136, 1841)
