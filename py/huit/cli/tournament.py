"""Matches between computer players, who take turns in each seat on the same deals."""

import multiprocessing
import signal
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from huit.cli.intervals import Estimate, average, share
from huit.engine.length import Target
from huit.engine.match import Match, Player, advance, new_match, next_round
from huit.engine.record import write_record
from huit.engine.rules import Rules
from huit.engine.shuffle import MAX_DEAL, Generator
from huit.engine.view import view_of
from huit.players.thinking import think
from huit.players.work import finish


class Report(NamedTuple):
    """One match. Players are numbered as the tournament lists them, wherever they sat."""

    deal_index: int
    round_winners: tuple[int, ...]
    winner: int
    record: str  # empty unless the tournament keeps records


class Tournament(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    target: Target
    matches: int
    seed: int
    keep_records: bool = False

    def reports(self, jobs: int) -> Iterator[Report]:
        """Every match, in order. A match depends on its index alone, whichever job plays it."""
        indices = range(self.matches)
        jobs = min(jobs, self.matches)
        if jobs == 1:
            yield from map(self.report, indices)
            return
        # Ctrl-C is left to this process, which stops the others as it leaves the block.
        with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap(self.report, indices)

    def report(self, index: int) -> Report:
        deal_index, shift = divmod(index, len(self.players))
        deal = Generator(self.seed, deal_index).below(MAX_DEAL + 1)
        seats = self.players[shift:] + self.players[:shift]
        match = play_to_the_end(new_match(self.rules, seats, self.target, deal))
        winners = tuple((outcome.winner + shift) % len(seats) for outcome in match.outcomes)
        assert match.winner is not None
        winner = (match.winner + shift) % len(seats)
        return Report(deal_index, winners, winner, write_record(match) if self.keep_records else "")


class Standings:
    """The reports added up deal by deal. Those of one deal come together."""

    def __init__(self, reports: Iterable[Report]) -> None:
        deals = [list(same) for _, same in groupby(reports, lambda it: it.deal_index)]
        self._matches = [[match.winner for match in deal] for deal in deals]
        self._rounds = [[n for match in deal for n in match.round_winners] for deal in deals]

    def matches_won(self, player: int) -> Estimate:
        return share([(winners.count(player), len(winners)) for winners in self._matches])

    def rounds_won(self, player: int) -> Estimate:
        return share([(winners.count(player), len(winners)) for winners in self._rounds])

    def rounds_per_match(self) -> Estimate:
        return average(list(zip(map(len, self._rounds), map(len, self._matches), strict=True)))


def play_to_the_end(match: Match) -> Match:
    while match.winner is None:
        if match.state.outcome:
            match = next_round(match)
        seat = match.state.turn
        match, _ = advance(match, finish(think(match.seats[seat], view_of(match, seat))))
    return match
