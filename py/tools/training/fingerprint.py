"""A digest of what the networks are fed, to tell when their weights are out of date.

It is of the features' values in fixed rounds, so rewriting the code changes nothing by itself.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from huit.engine.length import DEFAULT_TARGET
from huit.engine.match import Player, advance, new_match
from huit.engine.presets import PRESETS
from huit.engine.round import legal_moves
from huit.engine.view import view_of
from huit.players.dice import dice_for
from huit.players.expert.deck import deck_of
from huit.players.expert.features import Describer
from huit.players.expert.memory import recall
from huit.players.thinking import EXPERT_SIZES
from huit.players.work import finish
from tools.files import digest

_PRESETS = ("classic", "french", "blackjack", "pesten-plus", "prsi", "tschausepp")
_PLAYER: Player = "random"
_MOVES = 40
_SCORES = (10, 95, 60, 80)


@cache
def features_digest() -> str:
    return digest(*_rows())


def _rows() -> Iterator[bytes]:
    for deal, (preset, players) in enumerate(product(_PRESETS, EXPERT_SIZES)):
        match = new_match(PRESETS[preset], (_PLAYER,) * players, DEFAULT_TARGET, deal)
        while not match.state.outcome and len(match.rounds[0].moves) < _MOVES:
            view = view_of(match, match.state.turn)._replace(scores=_SCORES[:players])
            deck = deck_of(view)
            describer = Describer(view, finish(recall(view)).belief)
            moves = legal_moves(match.state)
            yield from (describer.describe(deck.action(it)) for it in moves if it.card)
            match, _ = advance(match, moves[dice_for(view, "random").below(len(moves))])
