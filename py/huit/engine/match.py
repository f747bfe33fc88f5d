"""A match: its rounds, each with all that is needed to replay it."""

from collections.abc import Mapping
from functools import cached_property
from operator import is_
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from huit.engine.cards import Cards
from huit.engine.events import Events
from huit.engine.length import Target
from huit.engine.moves import Move
from huit.engine.play import Reshuffler, apply, open_round
from huit.engine.refusal import Refusal
from huit.engine.round import Round
from huit.engine.rules import Rules
from huit.engine.scoring import Ending, Scoring, Standing, ending_of, scoring_of, target_under
from huit.engine.shuffle import Layout, deal_layout, reshuffled
from huit.engine.tags import Tags

Player: TypeAlias = Literal["human", "gentle", "easy", "classic", "expert", "random"]
LEVELS: tuple[Player, ...] = ("gentle", "easy", "classic", "expert")
PLAYERS: tuple[Player, ...] = ("human", *LEVELS)
ARENA_LEVELS: tuple[Player, ...] = (*LEVELS, "random")

_NO_EXTRA: Mapping[str, object] = MappingProxyType({})


class _Log(NamedTuple):
    layout: Layout
    state: Round
    events: Events
    moves: tuple[Move, ...] = ()
    reshuffles: tuple[Cards, ...] = ()  # may run ahead of the moves
    extra: Mapping[str, object] = _NO_EXTRA  # record keys that the engine does not know


class RoundLog(_Log):
    """A round from its deal to its present state. What each move asks of it is worked out once."""

    written: str | None = None  # its text, once a record has been written with it

    @cached_property
    def ending(self) -> Ending | None:
        return ending_of(self.state)

    def after(self, move: Move, reshuffle: Reshuffler) -> "RoundLog":
        state, events = apply(self.state, move, reshuffle)
        return self._replace(state=state, events=self.events + events, moves=(*self.moves, move))


class Match(NamedTuple):
    rules: Rules
    seats: tuple[Player, ...]
    target: Target
    deal: int | None  # None only when read from a record that has no number
    rounds: tuple[RoundLog, ...] = ()
    id: str | None = None
    started: str | None = None
    tags: Tags = Tags()
    extra: Mapping[str, object] = _NO_EXTRA  # record keys that the engine does not know

    @property
    def state(self) -> Round:
        return self.rounds[-1].state

    @property
    def outcomes(self) -> list[Ending]:
        return [log.ending for log in self.rounds if log.ending]

    @property
    def standing(self) -> Standing:
        before = _standing_after(self.rounds[:-1], len(self.seats))
        return before.after([log.state for log in self.rounds[-1:]])

    @property
    def scoring(self) -> Scoring:
        return scoring_of(self.rules, self.target)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.standing.scores

    @property
    def winner(self) -> int | None:
        """The seat that has won the match, once one has."""
        if self.rounds and self.state.outcome:
            return self.scoring.winner(self.standing, self.state, self.target)
        return None


_added_up: list[tuple[tuple[RoundLog, ...], Standing]] = [((), Standing.level(0))]


def _standing_after(rounds: tuple[RoundLog, ...], players: int) -> Standing:
    """Every move asks, so the last answer is kept, and only later rounds are added to it."""
    known, standing = _added_up[0]
    if not (0 < len(known) <= len(rounds) and all(map(is_, known, rounds))):
        known, standing = (), Standing.level(players)
    for log in rounds[len(known) :]:
        standing = standing.plus(log.ending) if log.ending else standing
    if rounds:
        _added_up[0] = rounds, standing
    return standing


def tagged(match: Match, more: Tags) -> Match:
    """With these tags too, each in place of its own."""
    return match._replace(tags=match.tags._replace(**more.in_use))


def open_log(rules: Rules, layout: Layout) -> RoundLog:
    return RoundLog(layout, *open_round(rules, layout))


def new_match(rules: Rules, seats: tuple[Player, ...], target: Target, deal: int) -> Match:
    """A match with its first round dealt. Rules that have no length ignore the target."""
    if refusal := rules.table_obstacle(len(seats)):
        raise refusal
    return next_round(Match(rules, seats, target_under(rules, target), deal))


def check_next_round(match: Match) -> None:
    """Refuse unless another round may be dealt."""
    if match.winner is not None:
        raise Refusal("the match is already over")
    if match.rounds and not match.state.outcome:
        raise Refusal("the round before it is not finished")


def next_round(match: Match) -> Match:
    check_next_round(match)
    layout = deal_layout(match.rules, len(match.seats), match.deal or 0, len(match.rounds))
    return match._replace(rounds=(*match.rounds, open_log(match.rules, layout)))


def advance(match: Match, move: Move) -> tuple[Match, Events]:
    """Make a move in the current round. Returns the new match and what the move caused."""
    before = match.rounds[-1]
    stocks = list(before.reshuffles)

    def reshuffle(index: int, cards: Cards) -> Cards:
        # A recorded stock wins, unless play has left the line on which it was recorded.
        if index == len(stocks) or sorted(stocks[index]) != sorted(cards):
            stocks[index:] = [reshuffled(cards, match.deal or 0, len(match.rounds) - 1, index)]
        return stocks[index]

    log = before.after(move, reshuffle)
    if log.state.reshuffles > before.state.reshuffles:
        log = log._replace(reshuffles=tuple(stocks))
    return match._replace(rounds=(*match.rounds[:-1], log)), log.events[len(before.events) :]


def rewind(match: Match, round_index: int, moves: int) -> Match:
    """The match as it stood after that many moves of that round, with the same cards to come."""
    log = match.rounds[round_index]
    opening = open_log(match.rules, log.layout)._replace(reshuffles=log.reshuffles, extra=log.extra)
    match = match._replace(rounds=(*match.rounds[:round_index], opening))
    for move in log.moves[:moves]:
        match, _ = advance(match, move)
    return match
