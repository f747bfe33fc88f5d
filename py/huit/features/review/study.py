"""The expert's study of some rounds: each person's chance of winning, and what each choice cost."""

from typing import NamedTuple, TypeAlias

from huit.engine.legal import has_choice
from huit.engine.match import Match, advance, rewind
from huit.engine.scoring import Standing
from huit.features.review.mistakes import Mark
from huit.play.status import human_seats
from huit.players import SURE, analysis, chances
from huit.players.analysis import in_points
from huit.players.work import Work, part

FEWEST_CHOICES = 5  # for a figure. At a table of four, a whole match may offer no more.


class Moment(NamedTuple):
    chance: int  # out of `SURE`, before the choice has cost anything
    choice: Mark | None = None  # or it is between two rounds

    @property
    def left(self) -> int:
        return self.chance - (self.choice.cost if self.choice else 0)


class Account:
    """One person's, in whole points. Every total is a sum of what is shown, so that it adds up."""

    def __init__(self, line: list[Moment], most_marks: int) -> None:
        self.line = line
        self.choices = [moment.choice for moment in line if moment.choice]
        self.costly = [choice for choice in self.choices if choice.cost]
        worst = sorted(self.costly, key=lambda choice: -choice.cost)[:most_marks]
        self.marks = sorted((it for it in worst if it.cost >= analysis.NOISE), key=in_order)
        self.smaller = len(self.costly) - len(self.marks)
        self.rest = in_points(
            sum(it.cost for it in self.costly) - sum(it.cost for it in self.marks)
        )
        self.lost = self.rest + sum(in_points(mark.cost) for mark in self.marks)
        self.figure = max(0, 100 - self.lost) if len(self.choices) >= FEWEST_CHOICES else None


Accounts: TypeAlias = dict[int, Account]  # by seat


def in_order(mark: Mark) -> tuple[int, int]:
    return mark.round, mark.number


class Study:
    """Each choice is weighed on its player's view alone, and once for its round and its match."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.people = human_seats(match)
        self.lines: dict[int, dict[int, list[Moment]]] = {}  # by round, then by seat

    def of(self, rounds: range) -> Work[Accounts]:
        """Nothing is read from a later round, which may still be in play."""
        logs, lines = self._match.rounds, {seat: list[Moment]() for seat in self.people}
        standing = self._match._replace(rounds=logs[: rounds.start]).standing
        for done, index in enumerate(rounds):
            if index not in self.lines:
                shares = done / len(rounds), (done + 1) / len(rounds)
                self.lines[index] = yield from part(self._round(index, standing), *shares)
            for seat, line in lines.items():
                line.extend(self.lines[index][seat])
            standing = standing.after([logs[index].state])
        if (last := logs[rounds[-1]].state).outcome:
            winner = self._match.scoring.winner(standing, last, self._match.target)
            for seat, line in lines.items():
                result = Moment(SURE * (seat == winner))
                line.append(self._before_deal(standing, seat) if winner is None else result)
        most_marks = {1: 3, 2: 2}.get(len(self.people), 1)  # so that nobody's crowd out another's
        return {seat: Account(line, most_marks) for seat, line in lines.items()}

    def _round(self, index: int, standing: Standing) -> Work[dict[int, list[Moment]]]:
        log = self._match.rounds[index]
        lines = {seat: [self._before_deal(standing, seat)] for seat in self.people}
        position = rewind(self._match._replace(rounds=(log,)), 0, 0)
        for done, move in enumerate(log.moves):
            yield (share := done / len(log.moves))
            if position.state.turn in lines and has_choice(position.state):
                choice = Mark(index, position, standing, played=move, better=move)
                if found := (yield from part(analysis.weigh(choice.view, move), share, share)):
                    choice = choice._replace(better=found.better, cost=found.cost)
                    lines[choice.seat].append(Moment(found.chance, choice))
            position, _events = advance(position, move)
        return lines

    def _before_deal(self, standing: Standing, seat: int) -> Moment:
        return Moment(chances.before_deal(self._match.rules, standing, self._match.target, seat))
