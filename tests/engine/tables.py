"""A short notation for the rule tables."""

from huit.engine.cards import suit_of
from huit.engine.moves import parse_move
from huit.engine.play import apply
from huit.engine.presets import PRESETS
from huit.engine.round import Round, legal_moves
from huit.engine.rules import FIRST_COUNT, Rules
from huit.engine.shuffle import dealer_of


def position(hands, pile, stock="", rules="classic", **fields):
    """Seat 0 to move. Hands are split by `|`, and the pile's top card comes last."""
    rules = rules if isinstance(rules, Rules) else PRESETS[rules]
    hands = tuple(tuple(hand.split()) for hand in hands.split("|"))
    pile = tuple(pile.split())
    dealer = dealer_of(rules, 0, len(hands))
    state = Round(rules, dealer, hands, tuple(stock.split()), pile, suit_of(pile[-1]), 0)
    counts = (FIRST_COUNT,) * len(hands) if rules.countdown else ()
    return state._replace(**{"countdown": counts, "direction": rules.direction} | fields)


def _leave_in_order(_index, cards):
    return cards


def after(state, moves):
    for word in moves.split():
        state, _ = apply(state, parse_move(word), _leave_in_order)
    return state


def events_of(state, move):
    _, events = apply(state, parse_move(move), _leave_in_order)
    return " ".join(event.kind for event in events)


def legal(state):
    return " ".join(map(str, legal_moves(state)))
