"""What happened, in order. Drawing, sound, speech and the computer's memory all read these.

Cards laid together each have a "play": plays by one seat with no event between are one move.
"""

from typing import Literal, NamedTuple, TypeAlias

from huit.engine.cards import Card, Rank, Suit

EventKind: TypeAlias = Literal[
    "deal",  # `seat` dealt and turned up `card`
    "play",  # `seat` played `card`, naming `suit` if it is wild; the move leaves `count`
    "call",  # `seat` announced their last card
    "forgot",  # `seat` did not, and receives `count` cards
    "catch",  # `seat` caught a missed call: the "forgot" comes next
    "draw",  # `seat` drew `card`
    "take",  # `seat` gives in to an attack, and receives `count` cards
    "receive",  # `card` is one of the cards of a "take", "forgot", "refill" or "stay"
    "reshuffle",  # the pile under the top card became a stock of `count`, for `seat` to draw
    "pass",  # `seat` passed
    "attack",  # `seat` now owes `count` cards
    "cancel",  # `seat` cancelled an attack with a wild
    "shield",  # `seat` stopped an attack with a shield
    "skip",  # `seat` loses the turn
    "skip-pending",  # `seat` must wait, or pass the skip on
    "wait",  # `seat` gives in to a skip
    "reverse",  # `seat` changed the direction of play
    "again",  # `seat` takes another turn
    "step-down",  # `seat` emptied their hand, and their count falls to `count`
    "refill",  # `seat` then receives a new hand of `count` cards
    "stay",  # `seat` emptied their hand on a card that draws, and receives `count` cards
    "demand",  # `seat` demands `rank`
    "lapse",  # `seat` was the last to have a turn under the demand for `rank`
    "place",  # under playing on, `seat` went out in place `count`, from 1
    "out",  # the round is over: `seat` was the first to go out, for `count` points
    "blocked",  # nobody could move; `seat` wins the round, for `count` points
]
MOVES = ("play", "draw", "take", "pass", "wait", "catch")  # the events that open a move
PRIVATE = frozenset({"draw", "receive"})  # only `seat` sees the card


class Event(NamedTuple):
    kind: EventKind
    seat: int
    card: Card = ""
    suit: Suit | None = None
    count: int = 0  # type: ignore[assignment]  # hides `tuple.count`, which nobody needs here
    rank: Rank | None = None

    def seen_by(self, seat: int) -> "Event":
        """The event without the card that only another seat saw."""
        if self.seat != seat and self.kind in PRIVATE:
            return Event(self.kind, self.seat)
        return self


Events: TypeAlias = tuple[Event, ...]
