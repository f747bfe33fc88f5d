"""The figure for the quality of the choices in each reviewed match."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from huit.engine import document
from huit.engine.document import Data
from huit.features.statistics import stored
from huit.features.statistics.result import KEY_PATTERN
from huit.kit import documents
from huit.kit.storage import Store

KEY = "statistics/quality"
FORMAT = "huit-americain/quality"
VERSION = 1
MOST_KEPT = 500

_LINE = re.compile(rf"({KEY_PATTERN}) (\d{{1,10}}) (\d{{1,10}}) (100|\d\d?) (alone|helped)")


class Grade(NamedTuple):
    key: str
    started: int  # seconds since 1970, as is `reviewed`
    reviewed: int
    figure: int
    helped: bool


def load(store: Store) -> list[Grade]:
    """In the order in which their matches began."""
    return stored.load(store, KEY, from_data) or []


def add(store: Store, others: Iterable[Grade]) -> list[Grade]:
    """Returns all that are kept."""
    ours = load(store)
    whole = _standing([*ours, *others])
    if whole != ours:
        lines = [_write(grade) for grade in whole]
        documents.save(store, KEY, {"format": FORMAT, "version": VERSION, "matches": lines})
    return whole


def from_data(data: Data) -> list[Grade]:
    document.check_format(data, FORMAT, VERSION)
    return _standing(map(_read, document.strings(data, "matches", MOST_KEPT)))


def _standing(grades: Iterable[Grade]) -> list[Grade]:
    """A match's first review stands, on whichever device: a later expert may judge otherwise."""
    latest_first = sorted(grades, key=lambda grade: (grade.reviewed, grade), reverse=True)
    firsts = {grade.key: grade for grade in latest_first}
    return sorted(firsts.values(), key=lambda grade: (grade.started, grade))[-MOST_KEPT:]


def _write(grade: Grade) -> str:
    return " ".join([*map(str, grade[:-1]), "helped" if grade.helped else "alone"])


def _read(line: str) -> Grade:
    key, started, reviewed, figure, aid = documents.fields(_LINE, line)
    return Grade(key, int(started), int(reviewed), int(figure), aid == "helped")
