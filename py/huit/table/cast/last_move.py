"""What each opponent has done since the viewer last played."""

from typing import NamedTuple

from dom import Node, h
from huit.engine.cards import JOKER, Card, rank_of, suit_of
from huit.engine.events import Events
from huit.kit.language import pgettext
from huit.kit.names import rank_index, suit_symbol

_TURN_ENDINGS = ("play", "pass", "take")
_TOLD = (*_TURN_ENDINGS, "draw", "receive", "skip")
_NO_ENTRY = h("svg", h("use", href="#mark-skip"))


class LastMove(NamedTuple):
    card: Card = ""  # the last one played
    drawn: int = 0
    is_skipped: bool = False


def last_moves(history: Events, viewer: int) -> dict[int, LastMove]:
    """By seat, its latest turn. They stay while the viewer only draws."""
    found: dict[int, LastMove] = {}
    mover = viewer
    for kind, seat, card, _suit, _count in history:
        if kind not in _TOLD:
            continue
        move = found.get(seat, LastMove()) if seat == mover else LastMove()
        mover = seat
        if seat == viewer:
            found = {} if kind in _TURN_ENDINGS else found
        elif kind == "play":
            found[seat] = move._replace(card=card)
        elif kind in ("draw", "receive"):
            found[seat] = move._replace(drawn=move.drawn + 1)
        else:
            found[seat] = LastMove(is_skipped=True) if kind == "skip" else move
    return found


def token(move: LastMove) -> Node:
    """A picture only: each move was announced, and the history has it in words."""
    drawn = h("span.last-drawn", f"+{move.drawn}") if move.drawn else None
    if move.card:
        shown = [_small_card(move.card), drawn]
    elif move.is_skipped:
        shown = [h("span.last-skipped", _NO_ENTRY)]
    else:
        shown = [drawn or h("span.last-passed", pgettext("last move", "passed"))]
    return h("span.last-move", shown, key=move, aria_hidden=True)


def _small_card(card: Card) -> Node:
    """Its corner alone, which stays legible where a whole face would not."""
    suit = suit_of(card)
    ink = suit or ("H" if card == f"{JOKER}R" else "S")
    corner = rank_index(rank_of(card)), suit_symbol(suit) if suit else None
    return h(f"span.last-card.suit-{ink}", corner)
