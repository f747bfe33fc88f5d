"""The expert's decision: its network scores each move worth weighing, with no looking ahead."""

from functools import cache

from huit.engine.cards import Cards, rank_of, without
from huit.engine.legal import go_together, layings, may_run, ways_to_lay
from huit.engine.moves import CATCH, Move
from huit.engine.rules import Rules
from huit.engine.view import View
from huit.players.expert import family_of
from huit.players.expert.features import Describer
from huit.players.expert.memory import recall
from huit.players.expert.network import Network, load, score
from huit.players.expert.pack import pack_of
from huit.players.runs import long_runs
from huit.players.work import Work, part


class Appraisal:
    """One position's moves, each described and scored once."""

    def __init__(self, describer: Describer, network: Network) -> None:
        self.row = cache(describer.describe)
        self.score = cache(lambda move: score(network, self.row(move)))


_latest: dict[View, Appraisal] = {}  # a hint and the review ask twice about one position


def appraise(view: View) -> Work[Appraisal]:
    if not (appraisal := _latest.get(view)):
        belief = yield from recall(view)
        network = yield from part(load(network_for(view.rules, len(view.counts))), 1, 1)
        _latest.clear()
        _latest[view] = appraisal = Appraisal(Describer(view, belief), network)
    return appraisal


def ranking(view: View) -> Work[dict[Move, int]]:
    """The moves worth weighing, best first, each with how far it scores below the best.

    At `network.SCORE_UNIT` below, the trainer would play a move e times less often.
    """
    yield 0.0
    moves = [CATCH] if CATCH in view.legal else candidates(view)
    if len(moves) == 1:
        return {moves[0]: 0}
    appraisal, scores = (yield from part(appraise(view), 0.0, 0.5)), {}
    for done, move in enumerate(moves):
        yield 0.5 + done / len(moves) / 2
        scores[move] = appraisal.score(move)
    best = max(scores.values())
    return {move: best - scores[move] for move in sorted(moves, key=lambda it: -scores[it])}


def candidates(view: View) -> list[Move]:
    """The legal moves worth weighing, the costliest top card first. The call is always made."""
    pack = pack_of(view, view.seat)
    plays = [
        move
        for cards in sorted(_layings(view), key=lambda it: -pack.cards.index(it[-1]))
        for move in reversed(ways_to_lay(view, cards))
        if move.call or not (view.rules.call and len(cards) == len(view.hand) - 1)
    ]
    ways_out = [it for it in plays if len(it.cards) == len(view.hand)]
    if ways_out := [it for it in ways_out if it.cards[-1] not in pack.drawers]:
        return [max(ways_out, key=lambda move: move.cards[-1] in pack.doublers)]
    # It holds back only a wild. Hoarding wins more, but in rounds of hundreds of turns.
    if plays and (view.reshuffles or any(move.card in pack.plain for move in plays)):
        return plays
    return plays + [move for move in view.legal if not move.card and move != CATCH]


def _layings(view: View) -> list[Cards]:
    """Each card alone, and with all that may join it. One wild of a rank stands for all."""
    pack, playable = pack_of(view, view.seat), {move.card for move in view.legal}
    kinds = {
        (rank_of(card), view.role(card).effect) if card in pack.wilds else card: (card,)
        for card in pack.cards
        if card in playable
    }
    alone: list[Cards] = list(kinds.values())
    if may_run(view):
        longer = long_runs(view, alone)
    else:
        longer = [
            cards
            for start in alone
            for cards in layings(view, start)
            if cards != start
            and not any(go_together(view, start[0], it) for it in without(view.hand, cards))
        ]
    return list({(*sorted(cards), cards[-1]): cards for cards in alone + longer}.values())


def network_for(rules: Rules, players: int) -> str:
    if family_of(rules, players) == "house":
        return "house"
    return "crowd" if players > 2 else "duel"
