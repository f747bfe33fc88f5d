"""The easy player: a beginner, who often plays the first card that catches the eye.

So it wastes wilds, leaves its long suit and keeps costly cards. It still names a suit that it
holds, answers attacks and makes the call.
"""

from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import classic
from huit.players.dice import dice_for

_CARELESS_PERCENT = 70


def choose(view: View) -> Move:
    cards = sorted(classic.sensible_cards(view))
    dice = dice_for(view, "easy")
    if not cards or dice.below(100) >= _CARELESS_PERCENT:
        return classic.choose(view)
    return classic.way_to_play(view, cards[dice.below(len(cards))])
