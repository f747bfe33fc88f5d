"""What the tests of the computer players share."""

from itertools import islice

from hypothesis import strategies as st

from huit.engine.view import view_of
from huit.players.expert.memory import recall
from huit.players.thinking import think
from huit.players.work import finish
from tests.strategies import deals, new_matches, random_round


@st.composite
def positions(draw, matches=None):
    """A match with a move to make, reached by random play."""
    seed = draw(deals)
    depth = 200 - seed % 200
    played = islice(random_round(draw(new_matches() if matches is None else matches), seed), depth)
    unfinished = [match for match in played if not match.state.outcome]
    return unfinished[-1 if len(unfinished) == depth else -1 - seed % len(unfinished)]


def to_move(match):
    return view_of(match, match.state.turn)


def move_of(level, match):
    return str(finish(think(level, to_move(match))))


def belief_of(view):
    return finish(recall(view))
