"""What the tests of the computer players share."""

from itertools import islice

from hypothesis import strategies as st

from huit.engine.view import view_of
from huit.players.dice import Dice
from huit.players.expert.memory import recall
from huit.players.expert.sampling import Sampler
from huit.players.thinking import think
from huit.players.work import finish
from tests.strategies import deals, new_matches, random_round

# The fast table and the inference are held to the engine for the terms that they know.
KNOWN_MATCHES = new_matches(last_terms=False)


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


def memory_of(view):
    return finish(recall(view))


def sampler_for(view):
    return Sampler(view, memory_of(view), Dice(2024))
