"""Whose hands the device is in. It is never saved, so a reload shows nobody's cards."""

from collections.abc import Iterator
from typing import NamedTuple

from huit.engine.events import PRIVATE
from huit.engine.match import Match, RoundLog, open_log
from huit.play.decisions import decisions
from huit.play.sight import Sight, sight_of
from huit.play.status import has_open_hands, is_together


class Custody(NamedTuple):
    seat: int  # at the bottom of the table
    is_held: bool  # by that seat's person, who may then see its hand
    since: RoundLog | None = None  # how far back they may undo, if not to the deal

    def sight(self, match: Match) -> Sight:
        return sight_of(match, self.seat, is_held=self.is_held)

    def must_pass(self, match: Match) -> bool:
        """Whether the move is that of a person who does not have the device."""
        turn = match.state.turn
        return match.seats[turn] == "human" and not (self.is_held and turn == self.seat)

    def must_turn_down(self, match: Match) -> bool:
        """Whether a secret hand shows while the move is another's: the device may be passed."""
        return self.is_held and keeps_secrets(match) and match.state.turn != self.seat

    def undoable(self, match: Match) -> Iterator[Match]:
        """Where undoing may lead, earliest first. A finished round has shown every hand."""
        if (self.is_held or self.since) and not match.state.outcome:
            since = self.since or open_log(match.rules, match.rounds[-1].layout)
            for earlier in decisions(match, since):
                if not (keeps_secrets(match) and self._has_seen_stock(match, earlier)):
                    yield earlier

    def _has_seen_stock(self, match: Match, earlier: Match) -> bool:
        """Whether a card drawn since then was this seat's, or has been played for all to see."""
        events = match.rounds[-1].events[len(earlier.rounds[-1].events) :]
        played = {event.card for event in events if event.kind == "play"}
        drawn = (event for event in events if event.kind in PRIVATE)
        return any(event.seat == self.seat or event.card in played for event in drawn)


def keeps_secrets(match: Match) -> bool:
    return is_together(match) and not has_open_hands(match)


def at_rest(match: Match) -> Custody:
    """The device faces the next person to move, who has it already unless hands are secret."""
    seat = match.state.turn
    while match.seats[seat] != "human":
        seat = match.state.seat_after(seat)
    return Custody(seat, is_held=not keeps_secrets(match))


def taken_up(match: Match) -> Custody:
    """By the person whose turn it is. What was played before is not theirs to undo."""
    return Custody(match.state.turn, is_held=True, since=match.rounds[-1])
