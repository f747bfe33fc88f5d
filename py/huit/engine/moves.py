"""What a player can do, and its notation."""

from typing import Literal, NamedTuple

from huit.engine.cards import SUITS, Card, Cards, Rank, Suit, parse_card, parse_rank
from huit.engine.refusal import Refusal, excerpt


class Move(NamedTuple):
    kind: Literal["play", "draw", "pass", "take", "wait", "catch"]
    card: Card = ""
    suit: Suit | None = None
    call: bool = False
    more: Cards = ()  # laid on `card` in the same move, in order
    rank: Rank | None = None  # demanded

    @property
    def cards(self) -> Cards:
        """All that the move lays. The last ends on top."""
        return (self.card, *self.more) if self.card else ()

    def __str__(self) -> str:
        if self.kind != "play":
            return self.kind
        named = (f":{self.suit}" if self.suit else "") + (f"={self.rank}" if self.rank else "")
        return "+".join(self.cards) + named + "!" * self.call


DRAW = Move("draw")
PASS = Move("pass")
TAKE = Move("take")
WAIT = Move("wait")
CATCH = Move("catch")
_WORDS: dict[str, Move] = {move.kind: move for move in (DRAW, PASS, TAKE, WAIT, CATCH)}


def parse_move(text: str) -> Move:
    """Read `7D`, `8S:C`, `JS=7`, `7D!`, `7D+7S` or a word such as `draw`, in either case."""
    if word := _WORDS.get(text.lower()):
        return word
    rest, equals, rank = text.removesuffix("!").partition("=")
    cards, colon, suit = rest.partition(":")
    if colon and suit.upper() not in SUITS:
        raise Refusal("“{text}” is not a suit", text=excerpt(suit))
    card, *more = map(parse_card, cards.split("+"))
    demanded = parse_rank(rank) if equals else None
    return Move("play", card, suit.upper() or None, text.endswith("!"), tuple(more), demanded)


def split_moves(text: str) -> list[str]:
    """The words of a list of moves, forgiving spaces around `:`, `=` and `+`, and before `!`."""
    tidy = " ".join(text.split())
    for sign in ":=+":
        tidy = tidy.replace(f" {sign}", sign).replace(f"{sign} ", sign)
    return tidy.replace(" !", "!").split()
