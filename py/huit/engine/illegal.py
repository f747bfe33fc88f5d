"""Words for why a move is not among the legal ones."""

from typing import assert_never

from huit.engine.legal import first_moves, go_together, is_legal, obstacle
from huit.engine.moves import Move
from huit.engine.refusal import Refusal
from huit.engine.round import Round


def why_illegal(state: Round, move: Move) -> Refusal:
    if state.outcome:
        return Refusal("the round is already over")
    if move.kind == "play":
        return _why_not_played(state, move)
    if move.kind == "take":
        return Refusal("there is no attack to take")
    if move.kind == "wait":
        return Refusal("there is no skip to wait for")
    if move.kind == "catch":
        return Refusal("no other player has just missed the call")
    if state.skip_pending:
        return Refusal("the player must wait or pass the skip on")
    if state.owed:
        return Refusal("the attack must be answered or taken")
    if not state.rules.free_draw and first_moves(state)[0].kind == "play":
        return Refusal("a player who can play must play")
    if move.kind == "draw":
        return Refusal("no more cards may be drawn in this turn")
    return Refusal("the player must play or draw before passing")


def _why_not_played(state: Round, move: Move) -> Refusal:
    for card in move.cards:
        if card not in state.hand:
            return Refusal("seat {seat} does not hold {card}", seat=state.turn, card=card)
    card = move.card
    match obstacle(state, card):
        case "mismatch":
            return Refusal(
                "{card} matches neither the suit to follow ({suit}) nor the rank of {top}",
                card=card,
                suit=state.suit,
                top=state.top,
            )
        case "attack":
            return Refusal("{card} does not answer the attack", card=card)
        case "skip":
            return Refusal("{card} does not pass the skip on", card=card)
        case "last-card":
            return Refusal("{card} may not be played as a last card", card=card)
        case "wild-on-wild":
            return Refusal("{card} is wild and may not be played on a wild", card=card)
        case None:
            return _why_not_together(state, move) or _why_not_this_way(state, move)
        case unexplained:
            assert_never(unexplained)


def _why_not_together(state: Round, move: Move) -> Refusal | None:
    if not move.more:
        return None
    if not state.rules.several:
        return Refusal("these rules allow only one card a move")
    if state.role(move.card).wild:
        return Refusal("{card} is wild and must be played alone", card=move.card)
    for card in move.more:
        if move.cards.count(card) > state.hand.count(card):
            return Refusal("{card} is there more than once", card=card)
        if not go_together(state, move.card, card):
            return Refusal(
                "{card} does not have the rank and the effect of {first}",
                card=card,
                first=move.card,
            )
    last = move.more[-1]
    if len(move.cards) == len(state.hand) and not state.role(last).can_finish:
        return Refusal("{card} may not be played as a last card", card=last)
    return None


def _why_not_this_way(state: Round, move: Move) -> Refusal:
    card = move.cards[-1]
    if move.call and is_legal(state, move._replace(call=False)):
        return Refusal("{card} may not carry the call", card=card)
    if move.suit:
        return Refusal("no suit may be named with {card}", card=card)
    return Refusal("a suit must be named with {card}", card=card)
