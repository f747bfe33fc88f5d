"""The expert's study of a round or a match, under one ceiling on work whatever their length.

A glance sifts the choices. Only the few that look worst are then tried on imagined deals.
Where there is no expert, only the lapses are found, since they need no judgement.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias, TypeVar

from huit.engine.legal import has_choice
from huit.engine.match import Match, advance, rewind
from huit.engine.moves import CATCH
from huit.engine.scoring import Standing
from huit.features.review.mistakes import Mark
from huit.players import analysis
from huit.players.thinking import has_expert, is_lapse
from huit.players.work import Work, part

MOST_ROUNDS = 40
MOST_MOVES = 6_000  # replayed, unless a single round has more
MOST_GLANCES = 600
MOST_EVENTS = 250_000  # read by the glances, each of which goes over its round's history
TRIALS_PER_MARK = 2
_SIFTING = 0.3  # of the progress shown

Verdicts: TypeAlias = dict[tuple[int, int], Mark | None]  # by round and step
_Item = TypeVar("_Item")


class Findings(NamedTuple):
    marks: list[Mark]  # in order of play
    choosers: set[int]  # the seats that had a choice
    quality: dict[int, int]  # for those that had enough of them


def study(match: Match, rounds: range, verdicts: Verdicts) -> Work[Findings]:
    """Each choice is judged on its player's view alone. `verdicts` spares a second trial."""
    people = [seat for seat, player in enumerate(match.seats) if player == "human"]
    if not people:
        return Findings([], set(), {})
    if not has_expert(match.rules, len(match.seats)):
        lapses = (yield from _lapses(match, rounds)) if match.rules.call else []
        return Findings(first_of_each(lapses, len(people)), set(), {})
    choosers, weighed = yield from part(sift(match, rounds), 0, _SIFTING)
    suspects, quality = [], {}
    for seat in people:
        own = sorted(((gap, it) for gap, it in weighed if it.seat == seat), key=lambda it: -it[0])
        widest = own[: TRIALS_PER_MARK * _marks_each(len(people))]
        suspects += [choice for gap, choice in widest if gap >= analysis.CLOSE]
        if (figure := analysis.quality([gap for gap, _choice in own])) is not None:
            quality[seat] = figure
    marks = yield from part(_try(suspects, verdicts), _SIFTING, 1)
    costliest = first_of_each(sorted(marks, key=lambda mark: -mark.points), len(people))
    return Findings(costliest, choosers, quality)


def first_of_each(marks: Iterable[Mark], people: int) -> list[Mark]:
    """Each person's share, so that nobody's crowd out another's. They come in order of play."""
    kept, seen = [], Counter[int]()
    for mark in marks:
        seen[mark.seat] += 1
        if seen[mark.seat] <= _marks_each(people):
            kept.append(mark)
    return sorted(kept, key=lambda mark: (mark.round, mark.number))


def _marks_each(people: int) -> int:
    return {1: 3, 2: 2}.get(people, 1)


def _spread(items: Sequence[_Item], most: int) -> list[_Item]:
    """All of them, or that many at even intervals."""
    count = min(len(items), most)
    return [items[n * len(items) // count] for n in range(count)]


def _sample(match: Match, rounds: range) -> list[int]:
    chosen = _spread(rounds, MOST_ROUNDS)
    while len(chosen) > 1 and sum(len(match.rounds[n].moves) for n in chosen) > MOST_MOVES:
        chosen = _spread(rounds, len(chosen) - 1)
    return chosen


def _with_standings(match: Match, chosen: list[int]) -> Iterator[tuple[int, Standing]]:
    """Each of these rounds, with the standing before it."""
    standing = Standing.level(len(match.seats))
    for before, index in pairwise([0, *chosen]):
        standing = standing.after(log.state for log in match.rounds[before:index])
        yield index, standing


def _lapses(match: Match, rounds: range) -> Work[list[Mark]]:
    found = []
    for index, standing in _with_standings(match, _sample(match, rounds)):
        for choice in (yield from _choices(match, index, standing)):
            yield 0
            if is_lapse(view := choice.view, choice.played):
                better = CATCH if CATCH in view.legal else choice.played._replace(call=True)
                found.append(choice._replace(better=better))
    return found


def sift(match: Match, rounds: range) -> Work[tuple[set[int], list[tuple[int, Mark]]]]:
    """The seats that had a choice, and each choice that the expert could weigh, after its gap."""
    chosen = _sample(match, rounds)
    events = sum(len(match.rounds[n].events) for n in chosen)
    per_round = min(MOST_GLANCES // len(chosen), MOST_EVENTS // events)
    choosers, weighed = set(), []
    for done, (index, standing) in enumerate(_with_standings(match, chosen)):
        start = done / len(chosen)
        choices = yield from part(_choices(match, index, standing), start, start)
        choosers |= {choice.seat for choice in choices}
        sample = _spread(choices, per_round)
        for count, choice in enumerate(sample):
            share = start + count / len(sample) / len(chosen)
            gap = yield from part(analysis.gap(choice.view, choice.played), share, share)
            if gap is not None:
                weighed.append((gap, choice))
    return choosers, weighed


def _choices(match: Match, index: int, standing: Standing) -> Work[list[Mark]]:
    """With no better move yet."""
    log, found = match.rounds[index], []
    position = rewind(match._replace(rounds=(log,)), 0, 0)
    for move in log.moves:
        yield 0
        if match.seats[position.state.turn] == "human" and has_choice(position.state):
            found.append(Mark(index, position, standing, move, better=move, points=0))
        position, _events = advance(position, move)
    return found


def _try(suspects: list[Mark], verdicts: Verdicts) -> Work[list[Mark]]:
    for done, choice in enumerate(suspects):
        if (key := (choice.round, choice.number)) not in verdicts:
            trial = analysis.second_guess(choice.view, choice.played)
            found = yield from part(trial, done / len(suspects), (done + 1) / len(suspects))
            verdicts[key] = found and choice._replace(better=found.better, points=found.points)
    return [mark for it in suspects if (mark := verdicts[it.round, it.number])]
