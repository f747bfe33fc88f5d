from itertools import islice

from hypothesis import given, settings

from huit.engine.illegal import why_illegal
from huit.engine.legal import first_moves, is_legal
from huit.engine.match import next_round, rewind
from huit.engine.moves import Move
from huit.engine.record import read_record, write_record
from huit.engine.round import legal_moves
from huit.engine.view import view_of
from tests.strategies import deals, new_matches, random_round

# Each card drawn is played at most once, and a turn without either is a pass, a take or a wait.
LONGEST_ROUND = 51 * 108 * 24


@settings(max_examples=70)
@given(new_matches(), deals)
def test_there_is_always_a_move_cards_are_conserved_and_the_round_ends(match, seed):
    deck = sorted(match.rules.cards_for(len(match.seats)))
    for count, position in enumerate(random_round(match, seed)):
        state = position.state
        assert sorted(sum(state.hands, state.stock + state.pile)) == deck
        assert not legal_moves(state) if state.outcome else first_moves(state)
        assert count < LONGEST_ROUND


@settings(max_examples=30)
@given(new_matches(), deals)
def test_the_quick_check_of_a_move_agrees_with_the_list_and_each_refusal_has_words(match, seed):
    tried = set()
    for position in islice(random_round(match, seed), 40):
        state, legal = position.state, legal_moves(position.state)
        tried |= {*legal, *(Move("play", card) for card in state.hands[state.turn])}
        allowed = {move for move in tried if not state.outcome and is_legal(state, move)}
        unlisted = {move for move in allowed - set(legal) if state.rules.runs and move.more}
        assert allowed - unlisted == set(legal)
        assert all(str(why_illegal(state, move)) for move in tried - allowed)


@settings(max_examples=30)
@given(new_matches(), deals)
def test_a_record_replays_to_the_same_match(match, seed):
    positions = list(random_round(match, seed))
    last = positions[-1]
    for position in (
        positions[seed % len(positions)],
        last if last.winner is not None else next_round(last),
    ):
        assert read_record(write_record(position)) == position


@settings(max_examples=40)
@given(new_matches(), deals)
def test_rewinding_finds_each_earlier_state(match, seed):
    positions = list(islice(random_round(match, seed), 300))
    moves = seed % len(positions)
    assert rewind(positions[-1], 0, moves).state == positions[moves].state


@settings(max_examples=40)
@given(new_matches(), deals)
def test_a_view_names_no_card_that_its_seat_has_not_seen(match, seed):
    positions = list(islice(random_round(match, seed), 1 + seed % 100))
    seen = {card for past in positions for card in (*past.state.hands[1], *past.state.pile)}
    view = repr(view_of(positions[-1], 1)._replace(rules=None))  # which may single a card out
    assert {card for card in match.rules.cards if f"'{card}'" in view} <= seen
    assert "deal=" not in view
