"""The expert's study of a round or a match, under one ceiling on work whatever their length.

A glance sifts the choices. Only the few that look worst are then tried on imagined deals.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from huit.engine.legal import has_choice
from huit.engine.match import Match, advance, rewind
from huit.engine.moves import Move
from huit.engine.scoring import Standing
from huit.features.review.marks import (
    MOST_MARKS,
    Findings,
    Mark,
    first_of_each,
    mover_view,
    standings,
)
from huit.players import analysis, gaps
from huit.players.work import Work, part

MOST_ROUNDS = 40
MOST_MOVES = 6_000  # replayed, unless a single round has more
MOST_GLANCES = 600
MOST_EVENTS = 250_000  # read by the glances, each of which goes over its round's history
TRIALS_PER_MARK = 2
_SIFTING = 0.3  # of the progress shown

Verdicts: TypeAlias = dict[tuple[int, int], analysis.Critique | None]  # by round and step
_Item = TypeVar("_Item")


class _Choice(NamedTuple):
    round: int
    position: Match  # of that round alone, so that the rounds before it cost nothing
    standing: Standing
    played: Move
    gap: int = 0

    @property
    def seat(self) -> int:
        return self.position.state.turn


def study(match: Match, rounds: range, verdicts: Verdicts) -> Work[Findings]:
    """Each choice is judged on its player's view alone. `verdicts` spares a second trial."""
    people = [seat for seat, player in enumerate(match.seats) if player == "human"]
    if not people:
        return Findings([], set(), {})
    choosers, weighed = yield from part(_sift(match, rounds), 0, _SIFTING)
    suspects, quality = [], {}
    for seat in people:
        own = sorted((it for it in weighed if it.seat == seat), key=lambda it: -it.gap)
        widest = own[: TRIALS_PER_MARK * MOST_MARKS[len(people)]]
        suspects += [choice for choice in widest if choice.gap >= gaps.CLOSE]
        if (figure := gaps.quality([choice.gap for choice in own])) is not None:
            quality[seat] = figure
    marks = yield from part(_try(suspects, verdicts), _SIFTING, 1)
    costliest = first_of_each(sorted(marks, key=lambda mark: -mark.points), len(people))
    return Findings(costliest, choosers, quality)


def quality_of(match: Match) -> Work[int | None]:
    """The figure of someone who played alone, with no trial of their choices."""
    _choosers, weighed = yield from _sift(match, range(len(match.rounds)))
    return gaps.quality([choice.gap for choice in weighed])


def _spread(items: Sequence[_Item], most: int) -> list[_Item]:
    """All of them, or that many at even intervals."""
    count = min(len(items), most)
    return [items[n * len(items) // count] for n in range(count)]


def _sift(match: Match, rounds: range) -> Work[tuple[set[int], list[_Choice]]]:
    """The seats that had a choice, and the choices in which the expert saw something to weigh."""
    chosen = _spread(rounds, MOST_ROUNDS)
    while len(chosen) > 1 and sum(len(match.rounds[n].moves) for n in chosen) > MOST_MOVES:
        chosen = _spread(rounds, len(chosen) - 1)
    events = sum(len(match.rounds[n].events) for n in chosen)
    per_round = min(MOST_GLANCES // len(chosen), MOST_EVENTS // events)
    before = standings(match, rounds.stop)
    choosers, weighed = set(), []
    for done, index in enumerate(chosen):
        start = done / len(chosen)
        choices = yield from part(_choices(match, index, before[index]), start, start)
        choosers |= {choice.seat for choice in choices}
        sample = _spread(choices, per_round)
        for count, choice in enumerate(sample):
            share = start + count / len(sample) / len(chosen)
            glance = gaps.gap(mover_view(choice.position, choice.standing), choice.played)
            if (gap := (yield from part(glance, share, share))) is not None:
                weighed.append(choice._replace(gap=gap))
    return choosers, weighed


def _choices(match: Match, index: int, standing: Standing) -> Work[list[_Choice]]:
    log, found = match.rounds[index], []
    position = rewind(match._replace(rounds=(log,)), 0, 0)
    for move in log.moves:
        yield 0
        if match.seats[position.state.turn] == "human" and has_choice(position.state):
            found.append(_Choice(index, position, standing, move))
        position, _events = advance(position, move)
    return found


def _try(suspects: list[_Choice], verdicts: Verdicts) -> Work[list[Mark]]:
    marks = []
    for done, (index, position, standing, played, _gap) in enumerate(suspects):
        key = (index, len(position.rounds[-1].moves) + 1)
        if key not in verdicts:
            trial = analysis.second_guess(mover_view(position, standing), played)
            verdicts[key] = yield from part(trial, done / len(suspects), (done + 1) / len(suspects))
        if critique := verdicts[key]:
            marks.append(Mark(index, position, standing, played, *critique))
    return marks
