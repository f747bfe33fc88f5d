"""How long things take at each speed, in seconds."""

from typing import NamedTuple

from huit.engine.events import Events

_FLIGHTS = ("play", "draw", "receive")
_SAVOURED = ("out", "blocked", "catch", "step-down")
_HURRIED = 0.15  # each card is still seen to move


class Pace(NamedTuple):
    travel: float  # one card's flight
    pause: float  # from one move to a computer player's next

    def stagger(self, cards: int) -> float:
        """The gap between cards that leave one after another: many cards go faster."""
        return self.travel * min(0.4, 2.5 / max(cards, 1))

    def showing(self, events: Events, cards_dealt: int) -> float:
        """The time that these events take on screen."""
        kinds = [event.kind for event in events]
        flights = cards_dealt + 1 if "deal" in kinds else sum(kind in _FLIGHTS for kind in kinds)
        savouring = 2 * self.travel if any(kind in _SAVOURED for kind in kinds) else 0
        shuffling = 2 * self.travel * kinds.count("reshuffle")
        moving = self.travel + self.stagger(flights) * max(flights - 1, 0) if events else 0
        return shuffling + moving + savouring

    def hurried(self) -> "Pace":
        return Pace(min(self.travel, _HURRIED), min(self.pause, _HURRIED))


PACES = {
    "slow": Pace(travel=0.5, pause=1.8),
    "normal": Pace(travel=0.34, pause=0.9),
    "fast": Pace(travel=0.22, pause=0.4),
    "instant": Pace(travel=0, pause=0),
}
