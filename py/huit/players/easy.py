"""The easy player: a beginner, who often plays the first card that catches the eye.

So it wastes wilds, leaves its long suit, keeps costly cards, and names any suit that it holds.
It still answers attacks and sheds its twins.
"""

from huit.engine.cards import suit_of
from huit.engine.moves import Move
from huit.engine.view import View
from huit.players import classic
from huit.players.dice import dice_for

_CARELESS_PERCENT = 85


def choose(view: View) -> Move:
    cards = sorted(classic.sensible_cards(view))
    dice = dice_for(view, "easy")
    if not cards or dice.below(100) >= _CARELESS_PERCENT:
        return classic.choose(view)
    move = classic.way_to_play(view, cards[dice.below(len(cards))])
    plain = sorted(card for card in view.hand if not view.role(card).wild)
    if move.suit and plain:
        return move._replace(suit=suit_of(plain[dice.below(len(plain))]))
    return move
