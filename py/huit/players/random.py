"""The random player: any legal move. The arena measures the other levels against it."""

from huit.engine.moves import Move
from huit.engine.view import View
from huit.players.dice import dice_for


def choose(view: View) -> Move:
    moves = view.moves
    return moves[dice_for(view, "random").below(len(moves))]
