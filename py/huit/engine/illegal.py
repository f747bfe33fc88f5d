"""Words for why a move is not among the legal ones."""

from itertools import pairwise
from typing import assert_never

from huit.engine.legal import first_moves, is_laid_alone, may_follow, may_run, obstacle, ways_to_lay
from huit.engine.moves import Move
from huit.engine.refusal import Refusal
from huit.engine.round import Round
from huit.engine.rules import plain_ranks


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
        case "demand":
            return Refusal(
                "{card} is not of the rank demanded ({rank})", card=card, rank=state.demand
            )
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
    for card in move.cards if may_run(state) else move.cards[:1]:
        if state.role(card).wild:
            return Refusal("{card} is wild and must be played alone", card=card)
        if is_laid_alone(state.role(card)):
            return Refusal("{card} demands a rank and must be played alone", card=card)
    for under, card in pairwise(move.cards):
        if move.cards.count(card) > state.hand.count(card):
            return Refusal("{card} is there more than once", card=card)
        if may_follow(state, under, card):
            continue
        if may_run(state):
            return Refusal("{card} does not follow {under} in a run", card=card, under=under)
        return Refusal(
            "{card} does not have the rank and the effect of {first}", card=card, first=move.card
        )
    last = move.more[-1]
    if len(move.cards) == len(state.hand) and not state.role(last).can_finish:
        return Refusal("{card} may not be played as a last card", card=last)
    return None


def _why_not_this_way(state: Round, move: Move) -> Refusal:
    card = move.cards[-1]
    way = ways_to_lay(state, move.cards)[0]
    if move.suit and not way.suit:
        return Refusal("no suit may be named with {card}", card=card)
    if way.suit and not move.suit:
        return Refusal("a suit must be named with {card}", card=card)
    if move.rank and not way.rank:
        return Refusal("no rank may be demanded with {card}", card=card)
    if way.rank and move.rank not in plain_ranks(state.rules):
        return Refusal("a rank with no effect must be demanded with {card}", card=card)
    return Refusal("{card} may not carry the call", card=card)
