"""What happened, in order. Drawing, sound, speech and the computer's memory all read these."""

from typing import Literal, NamedTuple, TypeAlias

from huit.engine.cards import Card, Suit

EventKind: TypeAlias = Literal[
    "deal",  # `seat` dealt and turned up `card`
    "play",  # `seat` played `card`, naming `suit` if it is wild; `count` cards remain in hand
    "call",  # `seat` announced their last card
    "forgot",  # `seat` did not, and receives `count` cards
    "draw",  # `seat` drew `card`
    "take",  # `seat` gives in to an attack, and receives `count` cards
    "receive",  # `card` is one of the cards of the "take" or "forgot" before it
    "reshuffle",  # the pile under the top card became a stock of `count`, for `seat` to draw
    "pass",  # `seat` passed
    "attack",  # `seat` now owes `count` cards
    "cancel",  # `seat` cancelled an attack with a wild
    "skip",  # `seat` loses the turn
    "reverse",  # `seat` changed the direction of play
    "again",  # `seat` takes another turn
    "out",  # `seat` went out and scores `count`
    "blocked",  # nobody could move; `seat` has the lowest hand and scores `count`
]


class Event(NamedTuple):
    kind: EventKind
    seat: int
    card: Card = ""
    suit: Suit | None = None
    count: int = 0  # type: ignore[assignment]  # hides `tuple.count`, which nobody needs here

    def seen_by(self, seat: int) -> "Event":
        """The event without the card that only another seat saw."""
        if self.seat != seat and self.kind in ("draw", "receive"):
            return Event(self.kind, self.seat)
        return self


Events: TypeAlias = tuple[Event, ...]
