"""The expert's decision: its network scores each move worth weighing, with no looking ahead."""

from huit.engine.moves import CATCH, Move
from huit.engine.presets import CLASSIC
from huit.engine.view import View
from huit.players.expert.deck import deck_of, members
from huit.players.expert.features import Describer
from huit.players.expert.memory import recall
from huit.players.expert.network import Layer, score, unpack
from huit.players.expert.weights import stored
from huit.players.work import Work, part

_unpacked: dict[str, list[Layer]] = {}


def ranking(view: View) -> Work[dict[Move, int]]:
    """The moves worth weighing, best first, each with how far it scores below the best.

    At `network.SCORE_UNIT` below, the trainer would play a move e times less often.
    """
    yield 0.0
    if CATCH in view.legal:
        return {CATCH: 0}
    moves = candidates(view)
    if len(moves) == 1:
        return dict.fromkeys(moves.values(), 0)
    memory = yield from part(recall(view), 0.0, 0.5)
    if (name := _network_for(view)) not in _unpacked:
        _unpacked[name] = yield from part(unpack(*stored(name)), 0.5, 0.5)
    yield 0.5
    describer, scored = Describer(view, memory.belief), []
    for done, action in enumerate(moves):
        yield 0.5 + done / len(moves) / 2
        scored.append((score(_unpacked[name], describer.describe(action)), action))
    scored.sort(reverse=True)
    return {moves[action]: scored[0][0] - total for total, action in scored}


def candidates(view: View) -> dict[int, Move]:
    """The legal moves worth weighing, by action. The call is always made."""
    deck = deck_of(view)
    moves = {deck.action(move): move for move in sorted(view.moves, key=lambda move: move.call)}
    if last := {action: it for action, it in moves.items() if len(it.cards) == len(view.hand)}:
        doubling = {action: it for action, it in last.items() if view.role(it.cards[-1]).doubles}
        return doubling or last
    hand = deck.mask(view.hand)
    playable = deck.mask(tuple({move.card: None for move in view.legal if move.card}))
    worthy: list[int] = []
    for card in members(playable):
        if deck.plain >> card & 1:
            worthy.append(4 * card + deck.suit[card])
        elif (playable & deck.joiners[card]) >> card == 1:  # one wild of a rank stands for all
            worthy.extend(range(4 * card, 4 * card + 4))
    for action, move in moves.items():
        if move.more and deck.mask(move.cards) == hand & deck.joiners[deck.numbers[move.card]]:
            worthy.append(action)  # cards of a rank go one at a time, or all together
    # It holds back only a wild. Hoarding wins more, but in rounds of hundreds of turns.
    if not playable or not (playable & deck.plain or view.reshuffles):
        worthy += [action for action in moves if action < 0]
    return {action: moves[action] for action in worthy if action in moves}


def _network_for(view: View) -> str:
    if view.rules._replace(name="", call=False) != CLASSIC:
        return "house"
    return "crowd" if len(view.counts) > 2 else "duel"
