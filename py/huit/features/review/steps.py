"""A round cut into the steps that the review goes through."""

from typing import NamedTuple

from huit.engine.events import Events
from huit.engine.legal import has_choice
from huit.engine.match import Match, advance, rewind
from huit.engine.moves import Move
from huit.engine.round import Round


class Step(NamedTuple):
    """The deal, a move, or the end. A move comes with the position in which it was chosen."""

    position: Match
    events: Events
    move: Move | None = None

    @property
    def state(self) -> Round:
        return self.position.state

    @property
    def is_human_move(self) -> bool:
        return self.move is not None and self.position.seats[self.state.turn] == "human"

    @property
    def is_choice(self) -> bool:
        """Whether a human had several moves to choose from."""
        return self.is_human_move and has_choice(self.state)


def steps_of(match: Match, round_index: int) -> list[Step]:
    """Step 0 is the deal, so that step N is the round's Nth move."""
    log, reached = match.rounds[round_index], positions(match, round_index)
    ending = log.events[-1:] if log.state.outcome else ()
    events = log.events[: len(log.events) - len(ending)]
    told = [len(position.rounds[-1].events) for position in reached]
    moves = [
        Step(reached[index], events[told[index] : told[index + 1]], move)
        for index, move in enumerate(log.moves)
    ]
    return [Step(reached[0], events[:1]), *moves, Step(reached[-1], ending)]


def positions(match: Match, round_index: int) -> list[Match]:
    """The match before each move of a round, and after the last."""
    found = [rewind(match, round_index, 0)]
    for move in match.rounds[round_index].moves:
        found.append(advance(found[-1], move)[0])
    return found
