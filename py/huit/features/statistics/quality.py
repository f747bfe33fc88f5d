"""What each reviewed match leaves: the figure for its choices, and what each habit cost."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.features.statistics import stored
from huit.features.statistics.habits import MOST_MATCHES, Costs, Named, named
from huit.features.statistics.result import KEY_PATTERN
from huit.kit import documents
from huit.kit.storage import Store

VERSION = 1
MOST_KEPT = 500

_LINE = re.compile(
    rf"({KEY_PATTERN}) (\d{{1,10}}) (\d{{1,10}}) (100|\d\d?) (alone|helped)"
    r"((?: [a-z-]{1,20}=\d{1,9}){0,20})"
)


class Grade(NamedTuple):
    key: str
    started: int  # seconds since 1970, as is `reviewed`
    reviewed: int
    figure: int
    helped: bool
    costs: Costs = ()


class Scale(NamedTuple):
    """Figures of different scales do not compare, so each has its own document."""

    key: str
    format: str

    def load(self, store: Store) -> list[Grade]:
        """In the order in which their matches began."""
        return stored.load(store, self.key, self.from_data) or []

    def add(self, store: Store, others: Iterable[Grade]) -> list[Grade]:
        """Returns all that are kept."""
        ours = self.load(store)
        whole = _standing([*ours, *others])
        if whole != ours:
            data = {"format": self.format, "version": VERSION, "matches": [*map(_write, whole)]}
            documents.save(store, self.key, data)
        return whole

    def from_data(self, data: Data) -> list[Grade]:
        document.check_format(data, self.format, VERSION)
        return _standing(map(_read, document.strings(data, "matches", MOST_KEPT)))


# 100, less the points of the chance of winning that the choices cost.
CURRENT = Scale("statistics/choices", "huit-americain/choices")
# How near the choices came to the expert's, on average. Only a backup adds to it.
EARLIER = Scale("statistics/quality", "huit-americain/quality")
SCALES = (CURRENT, EARLIER)


def habit_in(grades: Iterable[Grade]) -> Named | None:
    return named([grade.costs for grade in grades])


def _standing(grades: Iterable[Grade]) -> list[Grade]:
    """A match's first review stands, on whichever device: a later expert may judge otherwise."""
    latest_first = sorted(grades, key=lambda grade: (grade.reviewed, grade), reverse=True)
    firsts = {grade.key: grade for grade in latest_first}
    kept = sorted(firsts.values(), key=lambda grade: (grade.started, grade))[-MOST_KEPT:]
    too_old = [grade._replace(costs=()) for grade in kept[:-MOST_MATCHES]]  # to show a habit
    return too_old + kept[-MOST_MATCHES:]


def _write(grade: Grade) -> str:
    aid, costs = "helped" if grade.helped else "alone", (f"{h}={n}" for h, n in grade.costs)
    return " ".join([*map(str, grade[:4]), aid, *costs])


def _read(line: str) -> Grade:
    key, started, reviewed, figure, aid, habits = documents.fields(_LINE, line)
    costs = tuple((name, int(cost)) for name, cost in (it.split("=") for it in habits.split()))
    return Grade(key, int(started), int(reviewed), int(figure), aid == "helped", costs)
