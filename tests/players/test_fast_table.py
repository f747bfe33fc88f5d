"""The expert's fast model of the rules, held equal to the engine."""

from itertools import islice
from types import SimpleNamespace

from hypothesis import given, settings

from huit.engine.legal import first_moves
from huit.engine.moves import CATCH
from huit.engine.play import apply
from huit.engine.round import legal_moves
from huit.engine.rules import MAX_RESHUFFLES
from huit.engine.scoring import hand_worths
from huit.engine.shuffle import Generator
from huit.players import classic
from huit.players.expert.deck import PASS, deck_for, members
from huit.players.expert.playout import Table, classic_play, new_stock
from huit.players.expert.sampling import Deal
from tests.players.tables import KNOWN_MATCHES, memory_of, positions, sampler_for, to_move
from tests.positions import dealt
from tests.strategies import deals, random_round

SALT = 12345


def table_of(state, legal=()):
    view = SimpleNamespace(**state._asdict(), top=state.top, legal=legal or first_moves(state))
    decks = [deck_for(state.rules, state.wild_rank(seat)) for seat in range(len(state.hands))]
    deck = decks[0]
    stock = [deck.numbers[card] for card in reversed(state.stock)]
    deal = Deal(list(map(deck.mask, state.hands)), stock, deck.mask(state.pile[:-1]), SALT)
    return Table(view, decks, deal)


def contents(table):
    return {key: value for key, value in vars(table).items() if key != "deck"}


def other_than_a_play(deck, legal):
    return sum(deck.action(move) for move in legal if not move.card and move != CATCH)


def assert_same_round(state, seed):
    deck, table, generator = deck_for(state.rules), table_of(state), Generator(seed)

    def reshuffle(index, cards):
        return tuple(deck.names[card] for card in new_stock(deck.mask(cards), SALT + index))[::-1]

    while legal := legal_moves(state):
        assert contents(table) == contents(table_of(state, legal))
        playable = table.playable()
        assert {deck.names[card] for card in members(playable)} == {m.card for m in legal} - {""}
        assert playable or table.without_playing() == other_than_a_play(deck, legal)
        move = legal[generator.below(len(legal))]
        state, _ = apply(state, move, reshuffle)
        table.make(move)
    assert (table.winner, sum(table.worths())) == state.outcome[:2]
    assert tuple(table.worths()) == hand_worths(state, table.winner)


@settings(max_examples=60)
@given(KNOWN_MATCHES, deals)
def test_the_table_follows_the_engine_to_the_end_of_a_round(match, seed):
    assert_same_round(match.state, seed)


def test_a_blocked_round_goes_to_the_lowest_hand_then_to_the_shortest():
    state = dealt(["KS 2S", "4H 5H", "9C 3C"], "7D").state
    hands = (("KS", "2S"), ("4H", "5H", "3H"), ("9C", "4C"))
    state = state._replace(hands=hands, stock=(), pile=("6D", "7D"), reshuffles=MAX_RESHUFFLES)
    assert table_of(state).without_playing() == PASS
    assert_same_round(state, 0)
    assert_same_round(state._replace(hands=(hands[1], hands[2], hands[0])), 0)


@settings(max_examples=60)
@given(KNOWN_MATCHES, deals)
def test_the_playout_plays_as_the_classic_player(match, seed):
    for position in islice(random_round(match, seed), 80):
        if position.state.outcome:
            break
        table = table_of(position.state)
        if table.forgetful < 0 and (playable := table.playable()):
            view, action = to_move(position), classic_play(table, playable)
            if len({card[0] for card in view.hand}) > 1:
                assert action == table.deck.action(classic.choose(view))
            else:  # it may name a suit that nobody will follow, or lay fewer cards
                assert action >> 2 in {table.deck.action(move) >> 2 for move in view.moves}


@settings(max_examples=60)
@given(positions(KNOWN_MATCHES))
def test_an_imagined_table_is_the_real_one_but_for_the_hidden_cards(match):
    view, real = to_move(match), table_of(match.state)
    table = Table(view, memory_of(view).belief.decks, sampler_for(view).deal())
    hidden = dict.fromkeys(("hands", "stock", "salt"))
    assert contents(table) | hidden == contents(real) | hidden
    assert tuple(hand.bit_count() for hand in table.hands) == view.counts
    other = other_than_a_play(table.deck, view.legal)
    assert table.playable() or table.without_playing() == other
