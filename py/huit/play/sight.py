"""All that one seat may see of a match. Whatever reaches the table is cut out here."""

from collections.abc import Mapping
from typing import NamedTuple

from huit.engine.cards import Card, Cards
from huit.engine.legal import Obstacle, obstacle
from huit.engine.match import Match, Player
from huit.engine.round import Round, TieBreak, tie_break
from huit.engine.scoring import Standing, hand_worths, is_doubled
from huit.engine.tags import Person
from huit.engine.view import View, view_of
from huit.play.status import has_open_hands, people_of

_NOBODY = -1


class Ending(NamedTuple):
    winner: int
    points: int
    blocked: TieBreak | None  # what decided a blocked round
    scored: tuple[int, ...]  # what it added to each seat's score
    is_doubled: bool = False


class Sight(NamedTuple):
    view: View  # what a computer player in this seat would be given
    holder: int | None  # the view's seat, or None while its hand is hidden too
    you: int | None  # the seat that sentences address: nobody, when all can see the screen
    players: tuple[Player, ...]
    people: tuple[Person | None, ...]
    open_hands: Mapping[int, Cards]  # those that people play face up
    deal: int | None
    obstacles: Mapping[Card, Obstacle | None]  # for each card in hand, on the seat's own turn
    endings: tuple[Ending, ...]  # of the finished rounds
    shown_hands: tuple[Cards, ...]  # every hand once the round is over, and none before
    worths: tuple[int, ...]  # what those hands count for
    winner: int | None  # of the match

    @property
    def ending(self) -> Ending | None:
        """That of the round on the table."""
        return self.endings[-1] if self.shown_hands else None

    @property
    def is_together(self) -> bool:
        return self.players.count("human") > 1

    @property
    def round_number(self) -> int:
        return len(self.endings) + (self.ending is None)


def sight_of(match: Match, seat: int, *, is_held: bool = True) -> Sight:
    """Until the device `is_held` by that seat's person, it shows only what everyone has seen."""
    state, view = match.state, view_of(match, seat)
    if not is_held:
        public = tuple([event.seen_by(_NOBODY) for event in view.history])
        view = view._replace(hand=(), legal=(), history=public)
    people = [n for n, player in enumerate(match.seats) if player == "human"]
    open_hands = {n: state.hands[n] for n in people} if has_open_hands(match) else {}
    return Sight(
        view=view,
        holder=seat if is_held else None,
        you=seat if is_held and not open_hands else None,
        players=match.seats,
        people=people_of(match),
        open_hands=open_hands,
        deal=match.deal,
        obstacles={card: obstacle(state, card) for card in view.hand} if view.legal else {},
        endings=tuple([ending for log in match.rounds if (ending := _ending(log.state))]),
        shown_hands=state.hands if state.outcome else (),
        worths=hand_worths(state, state.outcome.winner) if state.outcome else (),
        winner=view.winner,
    )


def _ending(state: Round) -> Ending | None:
    if state.outcome is None:
        return None
    winner, points, is_blocked = state.outcome
    scored = Standing.level(len(state.hands)).after([state]).scores
    return Ending(
        winner, points, tie_break(state) if is_blocked else None, scored, is_doubled(state)
    )
