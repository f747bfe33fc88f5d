"""The expert's decision: the network ranks the moves, and playouts settle its close calls."""

from huit.engine.moves import CATCH, Move
from huit.engine.view import View
from huit.players import classic
from huit.players.dice import dice_for
from huit.players.expert.deck import Deck, deck_of
from huit.players.expert.equity import chance_after
from huit.players.expert.instinct import rate
from huit.players.expert.memory import Memory, recall
from huit.players.expert.network import SCORE_UNIT
from huit.players.expert.sampling import Sampler
from huit.players.expert.search import try_out
from huit.players.expert.terms import knows
from huit.players.thought import Thought, part

_BUDGET = 15_000
_MOST_CONTENDERS = 3
# Playouts assume classic play from every seat, the expert's too. With a long hand still to play,
# that error outweighs what they reveal, so they only settle close calls near the end.
_LONGEST_HAND_TO_SEARCH = 4
_EQUITY_PER_SCORE_UNIT = 60
# The networks have only ever compared moves that lay one card.
_SCORE_PER_TWIN = SCORE_UNIT


def choose(view: View) -> Thought[Move]:
    yield 0.0
    if CATCH in view.legal:
        return CATCH
    if not knows(view.rules):
        return classic.choose(view)  # which takes its moves from the engine
    deck = deck_of(view)
    moves = candidates(deck, view)
    actions = list(moves)
    if len(actions) == 1:
        return moves[actions[0]]
    memory = yield from part(recall(deck, view), 0.0, 0.05)
    scores = yield from part(rate(view, memory.belief, actions), 0.05, 0.1)
    scores = [
        score + _SCORE_PER_TWIN * len(move.more)
        for score, move in zip(scores, moves.values(), strict=True)
    ]
    ranking = sorted(zip(scores, actions, strict=True), reverse=True)[:_MOST_CONTENDERS]
    close = ranking[0][0] - SCORE_UNIT
    contenders = {moves[action]: score for score, action in ranking if score >= close}
    is_end_far = len(view.hand) > _LONGEST_HAND_TO_SEARCH or view.rules.countdown
    if len(contenders) == 1 or is_end_far:
        return moves[ranking[0][1]]
    return (yield from part(_settle(view, memory, contenders), 0.1, 1.0))


def candidates(deck: Deck, view: View) -> dict[int, Move]:
    """The legal moves worth weighing, by action, plays first. The call is always made."""
    moves = {deck.action(move): move for move in sorted(view.legal, key=lambda move: move.call)}
    if last := {
        action: move for action, move in moves.items() if len(move.cards) == len(view.hand)
    }:
        doubling = {action: it for action, it in last.items() if view.role(it.cards[-1]).doubles}
        return doubling or last
    playable = deck.mask(tuple({move.card: None for move in view.legal if move.kind == "play"}))
    distinct = deck.distinct_plays(playable)
    hand = deck.mask(view.hand)
    for action, move in moves.items():
        if move.more and deck.mask(move.cards) == hand & deck.twins[deck.numbers[move.card]]:
            distinct.append(action)  # twins go one at a time, or all together
    if deck.may_hold_back(playable, view.reshuffles):
        distinct += [action for action in moves if action < 0]
    return {action: moves[action] for action in distinct if action in moves}


def _settle(view: View, memory: Memory, scores: dict[Move, int]) -> Thought[Move]:
    """The move that does best, counting both its playouts and the network's score."""
    sampler = Sampler(view, memory, dice_for(view, "choice"))
    results = yield from try_out(sampler, list(scores), _BUDGET)
    merits = {}
    for (move, score), row in zip(scores.items(), results, strict=True):
        yield 1.0
        mean = sum(chance_after(view, result) for result in row) // len(row)
        merits[move] = mean + score * _EQUITY_PER_SCORE_UNIT // SCORE_UNIT
    return max(merits, key=merits.__getitem__)
