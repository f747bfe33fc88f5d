"""The expert's decision."""

from huit.engine.moves import Move
from huit.engine.view import View
from huit.players.dice import dice_for
from huit.players.expert.deck import Deck, deck_for
from huit.players.expert.equity import equity, needs_of
from huit.players.expert.memory import recall
from huit.players.expert.sampling import Sampler
from huit.players.expert.search import try_out
from huit.players.thinking import Thought, part

_BUDGET = 30_000


def choose(view: View) -> Thought[Move]:
    yield 0.0
    deck = deck_for(view.rules)
    moves = candidates(deck, view)
    actions = list(moves)
    if len(actions) == 1:
        return moves[actions[0]]
    memory = yield from part(recall(deck, view), 0.0, 0.05)
    sampler = Sampler(view, memory, dice_for(view, "choice"))
    results = yield from part(try_out(sampler, actions, _BUDGET), 0.05, 1.0)
    needs = needs_of(view.scores, view.target)
    totals = [sum(equity(needs, view.seat, *result) for result in row) for row in results]
    return moves[actions[totals.index(max(totals))]]


def candidates(deck: Deck, view: View) -> dict[int, Move]:
    """The legal moves that differ, by action. The call is always made."""
    moves = {deck.action(move): move for move in sorted(view.legal, key=lambda move: move.call)}
    playable = deck.mask(tuple({move.card: None for move in view.legal if move.kind == "play"}))
    distinct = deck.distinct_plays(playable) + [action for action in moves if action < 0]
    return {action: moves[action] for action in distinct if action in moves}
