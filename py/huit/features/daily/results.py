"""The first finished attempt at each deal of the day, the expert's, and the streaks they make."""

import datetime as dt
import re
import time
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeAlias, get_args

from huit.engine import document
from huit.engine.document import Data
from huit.engine.match import Match
from huit.features.statistics import stored
from huit.kit import documents
from huit.kit.storage import Store
from huit.play.played import result as result_of_match
from huit.play.result import Result
from huit.play.status import is_together

KEY = "statistics/daily"
CALENDAR_KEY = "statistics/daily-calendar"  # where earlier releases kept two of the lists
FORMAT = "huit-americain/daily-results"
VERSION = 2
MAX_DAYS = 20_000

_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_LINE = re.compile(r"(\S+) (\d{1,11}) (won|lost) (\d{1,6}) (helped|alone|replay)", re.ASCII)


class Attempt(NamedTuple):
    finished: int  # seconds since 1970; first, so that the earlier of two attempts is the lesser
    result: Result


Listing: TypeAlias = Literal["days", "caught_up", "expert"]  # only "days" make streaks
ByDate: TypeAlias = Mapping[str, Attempt]
Days: TypeAlias = Mapping[Listing, ByDate]  # without those that are empty


def listed(store: Store, listing: Listing) -> ByDate:
    return load(store).get(listing, {})


def played(store: Store, only: str = "") -> ByDate:
    """A date that another device played on time was not missed after all."""
    days = load(store, only)
    return {**days.get("caught_up", {}), **days.get("days", {})}


def result_of(store: Store, date: str) -> Result | None:
    attempt = played(store, only=date).get(date)
    return attempt.result if attempt else None


def streak(store: Store, today: dt.date) -> int:
    """Today's deal does not break the streak while it is still to play."""
    streaks = _streaks(store)
    return streaks.get(today.toordinal()) or streaks.get(today.toordinal() - 1, 0)


def longest_streak(store: Store) -> int:
    return max(_streaks(store).values(), default=0)


def _streaks(store: Store) -> dict[int, int]:
    """For each day played on time, by its number, the streak that it made."""
    streaks: dict[int, int] = {}
    for day in sorted(filter(None, map(_day_number, listed(store, "days")))):
        streaks[day] = streaks.get(day - 1, 0) + 1
    return streaks


def note(store: Store, match: Match) -> None:
    """Keep a finished deal of the day, unless its date already has a result."""
    date = match.tags.day
    if match.winner is None or date is None or _day_number(date) is None:
        return
    if result_of(store, date) is None and not is_together(match):
        new = {date: Attempt(int(time.time()), result_of_match(store, match))}
        merge(store, {"caught_up" if match.tags.catch_up else "days": new})


def note_expert(store: Store, date: str, result: Result) -> None:
    merge(store, {"expert": {date: Attempt(int(time.time()), result)}})


def load(store: Store, only: str = "") -> Days:
    """Given `only` one date, it reads no other: the end of every match asks about today."""
    read = partial(from_data, only=only)
    days, apart = (stored.load(store, key, read) or {} for key in (KEY, CALENDAR_KEY))
    return _merged(days, apart)


def merge(store: Store, others: Days) -> None:
    ours = load(store)
    if (merged := _merged(ours, others)) != ours:
        documents.save(store, KEY, to_data(merged))
        store.protect(CALENDAR_KEY, until=KEY)
        store.set(CALENDAR_KEY, None)


def merge_calendar(store: Store, data: Data) -> None:
    merge(store, from_data(data))


def _merged(days: Days, others: Days) -> Days:
    """Of two attempts at a date the earlier stands, but our expert's stays."""
    merged = dict(days)
    for listing, theirs in others.items():
        ours = days.get(listing, {})
        earliest = {date: min(attempt, ours.get(date, attempt)) for date, attempt in theirs.items()}
        merged[listing] = {**theirs, **ours} if listing == "expert" else {**ours, **earliest}
    return merged


def to_data(days: Days) -> Data:
    data: dict[str, object] = {"format": FORMAT, "version": VERSION, "days": []}
    return data | {listing: list(_lines(attempts)) for listing, attempts in days.items()}


def from_data(data: Data, only: str = "") -> Days:
    document.check_format(data, FORMAT, VERSION)
    present = (listing for listing in get_args(Listing) if listing == "days" or listing in data)
    return {listing: found for listing in present if (found := _read_lines(data, listing, only))}


def _lines(attempts: ByDate) -> Iterator[str]:
    for date, (finished, result) in sorted(attempts.items())[-MAX_DAYS:]:
        outcome = "won" if result.won else "lost"
        yield f"{date} {finished} {outcome} {max(result.figures)} {result.aid}"


def _read_lines(data: Data, key: str, only: str) -> ByDate:
    return _attempts(tuple(it for it in document.strings(data, key, most=MAX_DAYS) if only in it))


@lru_cache(maxsize=8)  # a dialog asks several questions of each listing
def _attempts(lines: tuple[str, ...]) -> ByDate:
    attempts = {}
    for line in lines:
        date, finished, outcome, points, aid = documents.fields(_LINE, line)
        if _day_number(date) is None:
            raise documents.not_a_result(line)
        score, against = (int(points), 0) if outcome == "won" else (0, int(points))
        result = Result(score, against, aid != "alone", is_replay=aid == "replay")
        attempts[date] = Attempt(int(finished), result)
    return attempts


def _day_number(date: str) -> int | None:
    try:
        return dt.date.fromisoformat(date).toordinal() if _DATE.fullmatch(date) else None
    except ValueError:
        return None
