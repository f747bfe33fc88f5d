"""Matches in which more points is not better."""

from itertools import count

from huit.engine.length import Wins
from huit.engine.presets import PRESETS
from huit.play.setup import Setup, begin
from tests.positions import finished

PENALTIES = Setup(3, 100, rules=PRESETS["maumau-club"])
ROUNDS = Setup(3, Wins(3), rules=PRESETS["prsi"])
COUNTDOWN = Setup(2, None, rules=PRESETS["countdown"])
SETUPS = {
    "penalties": PENALTIES,
    "one round of penalties": PENALTIES._replace(target=None),
    "rounds": ROUNDS,
    "rounds with penalties": PENALTIES._replace(target=Wins(2)),
    "countdown": COUNTDOWN,
}


def first_finished(setup, is_wanted):
    """Over deal numbers in order."""
    return next(filter(is_wanted, (finished(begin(setup, deal)) for deal in count())))


def won_without_the_last_round(players=3):
    """The person wins the last round, and another seat the match."""
    setup = PENALTIES._replace(players=players)
    return first_finished(setup, lambda match: match.state.outcome.winner == 0 != match.winner)
