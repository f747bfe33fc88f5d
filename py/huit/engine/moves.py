"""What a player can do, and its notation."""

from typing import Literal, NamedTuple

from huit.engine.cards import SUITS, Card, Suit, parse_card
from huit.engine.refusal import Refusal, excerpt


class Move(NamedTuple):
    kind: Literal["play", "draw", "pass", "take"]
    card: Card = ""
    suit: Suit | None = None
    call: bool = False

    def __str__(self) -> str:
        if self.kind != "play":
            return self.kind
        return self.card + (f":{self.suit}" if self.suit else "") + ("!" if self.call else "")


DRAW = Move("draw")
PASS = Move("pass")
TAKE = Move("take")
_WORDS: dict[str, Move] = {move.kind: move for move in (DRAW, PASS, TAKE)}


def parse_move(text: str) -> Move:
    """Read `7D`, `8S:C`, `7D!`, `draw`, `pass` or `take`, in either case."""
    if word := _WORDS.get(text.lower()):
        return word
    card, colon, suit = text.removesuffix("!").partition(":")
    if colon and suit.upper() not in SUITS:
        raise Refusal("“{text}” is not a suit", text=excerpt(suit))
    return Move("play", parse_card(card), suit.upper() or None, text.endswith("!"))


def split_moves(text: str) -> list[str]:
    """The words of a list of moves, forgiving spaces around `:` and before `!`."""
    tidy = " ".join(text.split())
    return tidy.replace(" :", ":").replace(": ", ":").replace(" !", "!").split()
