"""Walking through a round that has been played."""

from huit.engine.match import Match, advance, rewind
from huit.engine.moves import Move
from huit.engine.round import legal_moves


def positions(match: Match, round_index: int) -> list[Match]:
    """The match before each move of a round, and after the last."""
    found = [rewind(match, round_index, 0)]
    for move in match.rounds[round_index].moves:
        found.append(advance(found[-1], move)[0])
    return found


def is_chore(legal: tuple[Move, ...]) -> bool:
    """Whether all that can be done is to draw, take or pass."""
    return len(legal) == 1 and legal[0].kind != "play"


def before_last_decision(match: Match, since: int = 0) -> Match | None:
    """Where undoing leads, among the round's moves from `since` on.

    A finished round has shown every hand, so it cannot be undone.
    """
    if match.state.outcome:
        return None
    for earlier in reversed(positions(match, len(match.rounds) - 1)[since:-1]):
        state = earlier.state
        if match.seats[state.turn] == "human" and not is_chore(legal_moves(state)):
            return earlier
    return None
