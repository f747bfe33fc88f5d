"""The first finished attempt at each deal of the day, and the streaks that they make."""

import datetime as dt
import re
import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from huit.engine import document
from huit.engine.document import Data
from huit.engine.match import Match
from huit.engine.refusal import Refusal, excerpt
from huit.features.statistics import stored
from huit.kit import documents
from huit.kit.storage import Store
from huit.play.setup import is_helped, is_together, own_seat

KEY = "statistics/daily"
FORMAT = "huit-americain/daily-results"
VERSION = 1
MAX_DAYS = 20_000

_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_LINE = re.compile(r"(\S+) (\d{1,11}) (won|lost) (\d{1,6}) (helped|alone)", re.ASCII)


class DailyResult(NamedTuple):
    won: bool
    points: int  # what the round's winner scored, whoever that was
    helped: bool


class Attempt(NamedTuple):
    finished: int  # seconds since 1970; first, so that the earlier of two attempts is the lesser
    result: DailyResult


Days: TypeAlias = Mapping[str, Attempt]


def result_of(store: Store, date: str) -> DailyResult | None:
    attempt = load(store).get(date)
    return attempt.result if attempt else None


def streak(store: Store, today: dt.date) -> int:
    """Days played in a row. Today's deal does not break the streak while it is still to play."""
    played, day = set(map(_day_number, load(store))), today.toordinal()
    last = day if day in played else day - 1
    return next(length for length in range(len(played) + 1) if last - length not in played)


def longest_streak(dates: Iterable[str]) -> int:
    lengths: dict[int, int] = {}
    for day in sorted(filter(None, map(_day_number, dates))):
        lengths[day] = lengths.get(day - 1, 0) + 1
    return max(lengths.values(), default=0)


def note(store: Store, match: Match) -> None:
    """Keep a finished deal of the day, unless its date already has a result."""
    date = match.extra.get("daily")
    if match.winner is None or not isinstance(date, str) or _day_number(date) is None:
        return
    days = load(store)
    if date not in days and not is_together(match):
        helped = is_helped(match)
        result = DailyResult(match.winner == own_seat(match), match.scores[match.winner], helped)
        documents.save(store, KEY, to_data({**days, date: Attempt(int(time.time()), result)}))


def merge(store: Store, others: Days) -> None:
    """Take in another device's days. Where both played a date, the earlier attempt stands."""
    ours = load(store)
    earliest = {date: min(attempt, ours.get(date, attempt)) for date, attempt in others.items()}
    if (days := {**ours, **earliest}) != ours:
        documents.save(store, KEY, to_data(days))


def load(store: Store) -> Days:
    return stored.load(store, KEY, from_data) or {}


def to_data(days: Days) -> Data:
    lines = [
        f"{date} {finished} {'won' if won else 'lost'} {points} {'helped' if helped else 'alone'}"
        for date, (finished, (won, points, helped)) in sorted(days.items())[-MAX_DAYS:]
    ]
    return {"format": FORMAT, "version": VERSION, "days": lines}


def from_data(data: Data) -> Days:
    document.check_format(data, FORMAT, VERSION)
    days = {}
    for line in document.strings(data, "days", most=MAX_DAYS):
        found = _LINE.fullmatch(" ".join(line.split()))
        if not found or _day_number(found[1]) is None:
            raise Refusal("“{text}” is not a result", text=excerpt(line))
        date, finished, outcome, points, aid = found.groups()
        result = DailyResult(outcome == "won", int(points), aid == "helped")
        days[date] = Attempt(int(finished), result)
    return days


def _day_number(date: str) -> int | None:
    try:
        return dt.date.fromisoformat(date).toordinal() if _DATE.fullmatch(date) else None
    except ValueError:
        return None
