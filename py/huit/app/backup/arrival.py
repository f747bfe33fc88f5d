"""How a match from a file stands to the person's own."""

from typing import Literal, TypeAlias

from huit.app.setup import is_helped, tagged
from huit.app.statistics.result import id_of
from huit.engine.match import Match
from huit.engine.moves import Move
from huit.engine.shuffle import Layout

# "earlier" and "later" are copies of the same match, on the same line of play.
Kinship: TypeAlias = Literal["same", "earlier", "later", "other"]


def welcome(arriving: Match, present: Match) -> tuple[Match, Kinship]:
    """The arriving match as it should be saved, and what it is to the present one."""
    arriving = arriving._replace(id=id_of(arriving))
    if _identity(arriving) != _identity(present):
        return arriving, "other"
    arriving = arriving._replace(
        deal=present.deal if arriving.deal is None else arriving.deal,
        started=arriving.started or present.started,
        extra={**present.extra, **arriving.extra},
    )
    if is_helped(present):
        arriving = tagged(arriving, helped=True)
    theirs, ours = _course(arriving), _course(present)
    if theirs[: len(ours)] != ours:
        return arriving, "earlier" if ours[: len(theirs)] == theirs else "other"
    return arriving, "same" if arriving == present else "later"


def _identity(match: Match) -> tuple[object, ...]:
    return match.id, match.rules, match.seats, match.target


def _course(match: Match) -> list[Layout | Move]:
    """Each deal and each move, in order."""
    course: list[Layout | Move] = []
    for log in match.rounds:
        course += [log.layout, *log.moves]
    return course
