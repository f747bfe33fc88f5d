"""How the scores of a match went, and its chart: a line for each seat, and where each ended."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dom import Child, Node, h, to_text
from huit.engine.scoring import Scoring
from huit.kit.faces import portrait
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import all_of
from huit.kit.names import figure
from huit.kit.widgets import icon, isolated

_MOST_POINTS = 60  # on a line of the chart


class Course(NamedTuple):
    scoring: Scoring
    totals: list[tuple[int, ...]]  # each seat's, before the first round and after each one
    wins: tuple[int, ...]  # rounds, by seat
    target: int | None
    winner: int | None
    has_set_rounds: bool = False  # and so no target

    @property
    def scale(self) -> int | None:
        """What a gap is small or large beside. A single round has none, and no chart."""
        return max(1, *self.totals[-1]) if self.has_set_rounds else self.target

    @property
    def rounds(self) -> int:
        return len(self.totals) - 1

    def lead(self, seat: int, after: int = -1) -> int:
        """Over the best of the others, after that round."""
        totals = self.totals[after]
        return self.scoring.lead(totals[seat], self.scoring.best_other(totals, seat))

    def to_go(self, seat: int) -> int | None:
        """To the target or, where there is none to reach, to the winner's score."""
        if self.scale is None:
            return None
        if self.target is None or words_of(self.scoring).goal_loses:
            return -self.lead(seat)
        return self.target - self.totals[-1][seat]

    @property
    def ranking(self) -> list[int]:
        return sorted(range(len(self.wins)), key=lambda n: (n != self.winner, -self.lead(n)))

    def for_chart(self) -> "Course":
        """With a line to run to, even in a single round, and not too many points to tell apart."""
        stride = len(self.totals) // _MOST_POINTS + 1
        target = self.target or words_of(self.scoring).finish_line
        return self._replace(totals=[*self.totals[:-1:stride], self.totals[-1]], target=target)


def chart(course: Course, target: int | None, names: Sequence[str], caption: str) -> Node:
    """Drawn in a box of 100 by 100, which the styles stretch. The better score is the higher."""
    top = max(target or 1, *map(max, course.totals))
    is_falling = words_of(course.scoring).goal_loses

    def height(total: int) -> str:
        share = 100 * total / top
        return f"{share if is_falling else 100 - share:.1f}"

    def line(seat: int) -> Node:
        corners = [
            f"{100 * after / course.rounds:.1f} {height(totals[seat])}"
            for after, totals in enumerate(course.totals)
        ]
        return h(
            f"g.ink-{course.ranking.index(seat)}",
            h("path.race-line", svg={"d": "M" + "L".join(corners)}),
            h("path.race-dots", svg={"d": "".join(f"M{corner}h0" for corner in corners[1:])}),
        )

    drawing = h(
        "svg",
        h("path.race-goal", svg={"d": f"M0 {height(target)}H100"}) if target else None,
        map(line, reversed(course.ranking)),
        svg={"viewBox": "0 0 100 100", "preserveAspectRatio": "none"},
    )
    symbol = icon("warning" if is_falling else "trophy")
    goal = h("span.race-target", symbol, target, style=f"top:{height(target)}%") if target else None
    described = " ".join([caption, *_lines_in_words(course, names)])
    return h("div.race", drawing, goal, role="img", aria_label=described)


def finishers(
    course: Course, names: Sequence[str], faces: Mapping[int, str], total: Callable[[int], Child]
) -> Node:
    rows = [
        h(
            f"li.finisher.ink-{place}",
            portrait(faces[seat]) if seat in faces else None,
            h("span.finisher-name", isolated(names[seat])),
            " ",
            total(seat),
        )
        for place, seat in enumerate(course.ranking)
    ]
    return h("ol.finishers", rows)


def _lines_in_words(course: Course, names: Sequence[str]) -> list[str]:
    return [
        figure(names[seat], to_text(all_of([totals[seat] for totals in course.totals[1:]])))
        for seat in course.ranking
    ]
