"""All that one seat may see of a match. Whatever reaches the table is cut out here."""

from collections.abc import Mapping
from typing import NamedTuple

from huit.engine.cards import Card, Cards
from huit.engine.match import Match, Player
from huit.engine.round import Obstacle, Round, TieBreak, obstacle, tie_break
from huit.engine.view import View, view_of


class Ending(NamedTuple):
    winner: int
    points: int
    blocked: TieBreak | None  # what decided a blocked round


class Sight(NamedTuple):
    view: View  # what a computer player in this seat would be given
    players: tuple[Player, ...]
    deal: int | None
    obstacles: Mapping[Card, Obstacle | None]  # for each card in hand, on the seat's own turn
    endings: tuple[Ending, ...]  # of the finished rounds
    shown_hands: tuple[Cards, ...]  # every hand once the round is over, and none before
    winner: int | None  # of the match

    @property
    def ending(self) -> Ending | None:
        """That of the round on the table."""
        return self.endings[-1] if self.shown_hands else None

    @property
    def round_number(self) -> int:
        return len(self.endings) + (self.ending is None)


def sight_of(match: Match, seat: int) -> Sight:
    state, view = match.state, view_of(match, seat)
    return Sight(
        view=view,
        players=match.seats,
        deal=match.deal,
        obstacles={card: obstacle(state, card) for card in view.hand} if view.legal else {},
        endings=tuple([ending for log in match.rounds if (ending := _ending(log.state))]),
        shown_hands=state.hands if state.outcome else (),
        winner=match.winner,
    )


def _ending(state: Round) -> Ending | None:
    if state.outcome is None:
        return None
    winner, points, is_blocked = state.outcome
    return Ending(winner, points, tie_break(state) if is_blocked else None)
