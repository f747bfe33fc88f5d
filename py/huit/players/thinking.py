"""The move of each level. docs/players.md says how they play."""

from huit.engine.cards import suit_of, without
from huit.engine.legal import misses_call
from huit.engine.match import Player
from huit.engine.moves import CATCH, Move
from huit.engine.view import View
from huit.players import classic, known
from huit.players.dice import dice_for
from huit.players.work import Work

# In percent. Where a missed call must be caught, the simple levels are as absent-minded as people.
_FORGETS_CALL = {"gentle": 55, "easy": 40, "classic": 15}
_MISSES_CATCH = {"gentle": 65, "easy": 45, "classic": 0}
_EASY_IS_CARELESS = 85


def think(level: Player, view: View) -> Work[Move]:
    """The level's move in a view that has one to make. The same view always gives the same."""
    yield 0.0
    if level == "expert":
        return next(iter((yield from expert_ranking(view))))
    if level == "random":
        moves = view.moves
        return moves[dice_for(view, "random").below(len(moves))]
    return _simple("classic" if level == "human" else level, view)


def expert_ranking(view: View) -> Work[dict[Move, int]]:
    """Loads the expert only when it is first needed, and in thirds so that no wait is long."""
    from huit.players.expert import memory  # noqa: F401

    yield 0.0
    from huit.players.expert import features  # noqa: F401

    yield 0.0
    from huit.players.expert import choice

    return (yield from choice.ranking(view))


def is_lapse(view: View, played: Move) -> bool:
    """Whether a call was forgotten, or a catch missed."""
    return played != CATCH if CATCH in view.legal else misses_call(view, played)


def _simple(level: Player, view: View) -> Move:
    if CATCH in view.legal:
        if dice_for(view, "catch").below(100) >= _MISSES_CATCH[level]:
            return CATCH
        view = view._replace(legal=tuple(move for move in view.legal if move != CATCH))
    move = {"gentle": _gentle, "easy": _easy, "classic": classic.choose}[level](view)
    if move.call and view.rules.catch and dice_for(view, "call").below(100) < _FORGETS_CALL[level]:
        return move._replace(call=False)
    return move


def _easy(view: View) -> Move:
    """A beginner, who often plays the first card that catches the eye, and names any suit held."""
    cards = sorted(classic.sensible_cards(view))
    dice = dice_for(view, "easy")
    if not cards or dice.below(100) >= _EASY_IS_CARELESS:
        return classic.choose(view)
    move = classic.way_to_play(view, cards[dice.below(len(cards))])
    plain = sorted(card for card in view.hand if not view.role(card).wild)
    if move.suit and plain:
        return move._replace(suit=suit_of(plain[dice.below(len(plain))]))
    return move


def _gentle(view: View) -> Move:
    """Spends its wilds first, spares the next player, and plays low in its shortest suit."""
    cards = classic.cutting_losses(view, classic.keeping_a_finisher(view))
    if not cards:
        return view.legal[0]
    lacked = known.drew_on(view, known.opponents(view)[0])[-1:]

    def kindness(move: Move) -> tuple[int, ...]:
        suit, is_wild = move.suit or suit_of(move.cards[-1]), view.role(move.card).wild
        followers = sum(suit_of(card) == suit for card in without(view.hand, move.cards))
        cost = view.rules.points(move.card)
        return *classic.progress(view, move), is_wild, suit not in lacked, -followers, -cost

    return max(classic.ways_to_play(view, [(card,) for card in cards]), key=kindness)
