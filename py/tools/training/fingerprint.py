"""A digest of what the networks are fed, to tell when their weights are out of date.

It is of the features' values in fixed rounds, so rewriting the code changes nothing by itself.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from huit.engine.match import Player, advance, new_match
from huit.engine.presets import PRESETS
from huit.engine.scoring import usual_target
from huit.engine.view import view_of
from huit.players.dice import dice_for
from huit.players.expert.features import Describer
from huit.players.expert.memory import recall
from huit.players.expert.stakes import race_of
from huit.players.work import finish
from tools.files import digest

CLASSIC_FEATURES = 132  # all that `duel` and `crowd` read

_CLASSIC_TABLES = [("classic", players) for players in (2, 3, 4)]
_HOUSE_PRESETS = ("french", "pesten-plus", "countdown", "grand-huit", "makao", "switch")
_PLAYER: Player = "random"
_MOVES = 40
_SCORES = (10, 95, 60, 80, 0, 30)


@cache
def features_digest(network: str) -> str:
    if network in ("duel", "crowd"):
        return digest(*(row[:CLASSIC_FEATURES] for row, _race in _rows(_CLASSIC_TABLES)))
    rows = _rows([*_CLASSIC_TABLES, *product(_HOUSE_PRESETS, (2, 6))])
    return digest(*(row if network == "house" else row + race for row, race in rows))


@cache
def feature_count() -> int:
    return len(next(_rows(_CLASSIC_TABLES))[0])


def _rows(tables: list[tuple[str, int]]) -> Iterator[tuple[bytes, bytes]]:
    for deal, (preset, players) in enumerate(tables):
        rules = PRESETS[preset]
        match = new_match(rules, (_PLAYER,) * players, usual_target(rules), deal)
        while not match.state.outcome and len(match.rounds[0].moves) < _MOVES:
            view = view_of(match, match.state.turn)._replace(scores=_SCORES[:players])
            describer = Describer(view, finish(recall(view)))
            race = race_of(rules, view.standing, view.target, view.seat).features
            yield from ((describer.describe(move), race) for move in view.legal if move.card)
            match, _ = advance(match, view.moves[dice_for(view, "random").below(len(view.moves))])
