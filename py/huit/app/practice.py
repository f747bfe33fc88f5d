"""Trying a round again from one of the person's decisions, beside the real match."""

from huit.app.result import round_result, with_result
from huit.app.setup import identified
from huit.engine.match import Match, rewind

KEY = "practice"  # in the record: how the round ended before


def practice_from(match: Match, round_index: int, moves: int) -> Match:
    """A match of its own, without the tags of the real one.

    The earlier rounds stay: they fix the dealer, and the scores that the expert plays to.
    """
    fork = identified(rewind(match, round_index, moves)._replace(id=None, started=None, extra={}))
    before = round_result(match, round_index)
    return with_result(fork, KEY, before) if before else fork
