"""Where a missed call must be caught, the simple levels are as absent-minded as people."""

from collections.abc import Callable
from typing import NamedTuple

from huit.engine.match import Player
from huit.engine.moves import CATCH, Move
from huit.engine.view import View
from huit.players.dice import dice_for


class Lapses(NamedTuple):
    """In percent of the occasions."""

    forgets_call: int
    misses_catch: int


LAPSES: dict[Player, Lapses] = {
    "gentle": Lapses(forgets_call=55, misses_catch=65),
    "easy": Lapses(forgets_call=40, misses_catch=45),
    "classic": Lapses(forgets_call=15, misses_catch=0),
}


def with_lapses(lapses: Lapses, choose: Callable[[View], Move], view: View) -> Move:
    """The move of a player who, but for these lapses, always calls and always catches."""
    if CATCH in view.legal:
        if dice_for(view, "catch").below(100) >= lapses.misses_catch:
            return CATCH
        view = view._replace(legal=tuple(move for move in view.legal if move != CATCH))
    move = choose(view)
    if move.call and view.rules.catch and dice_for(view, "call").below(100) < lapses.forgets_call:
        return move._replace(call=False)
    return move
