"""The first finished attempt at each deal of the day, and the expert's, as they are stored."""

import datetime as dt
import re
import time
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from huit.engine import document
from huit.engine.document import Data
from huit.engine.match import Match
from huit.engine.refusal import Refusal, excerpt
from huit.features.statistics import stored
from huit.kit import documents
from huit.kit.storage import Store
from huit.play.played import result as result_of_match
from huit.play.result import Result
from huit.play.status import is_together, own_seat

KEY = "statistics/daily"
CALENDAR_KEY = "statistics/daily-calendar"  # days caught up, and the expert's results
FORMAT = "huit-americain/daily-results"
VERSION = 2
MAX_DAYS = 20_000


_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_LINE = re.compile(r"(\S+) (\d{1,11}) (won|lost) (\d{1,6}) (helped|alone|replay)", re.ASCII)


class DailyResult(NamedTuple):
    won: bool
    points: int  # what the round's winner scored, whoever that was
    helped: bool
    is_replay: bool = False  # its cards had been played with other settings, or ahead of their day

    def as_result(self) -> Result:
        result = Result.of_round(self.points, won=self.won, helped=self.helped)
        return result.as_replay() if self.is_replay else result


class Attempt(NamedTuple):
    finished: int  # seconds since 1970; first, so that the earlier of two attempts is the lesser
    result: DailyResult


Listing: TypeAlias = Literal["days", "caught_up", "expert"]  # only "days" make streaks
ByDate: TypeAlias = Mapping[str, Attempt]
Days: TypeAlias = Mapping[Listing, ByDate]  # without those that are empty

_KEYS: dict[Listing, str] = {"days": KEY, "caught_up": CALENDAR_KEY, "expert": CALENDAR_KEY}


def listed(store: Store, listing: Listing) -> ByDate:
    return _load(store, _KEYS[listing]).get(listing, {})


def played(store: Store) -> ByDate:
    """A date that another device played on time was not missed after all."""
    return {**listed(store, "caught_up"), **listed(store, "days")}


def result_of(store: Store, date: str) -> DailyResult | None:
    attempt = listed(store, "days").get(date) or listed(store, "caught_up").get(date)
    return attempt.result if attempt else None


def note(store: Store, match: Match) -> None:
    """Keep a finished deal of the day, unless its date already has a result."""
    date = match.tags.day
    if match.winner is None or date is None or day_number(date) is None:
        return
    if result_of(store, date) is None and not is_together(match):
        mine, won = result_of_match(store, match), match.winner == own_seat(match)
        result = DailyResult(won, match.scores[match.winner], mine.helped, mine.is_replay)
        new = {date: Attempt(int(time.time()), result)}
        merge(store, {"caught_up" if match.tags.catch_up else "days": new})


def note_expert(store: Store, date: str, result: DailyResult) -> None:
    merge(store, {"expert": {date: Attempt(int(time.time()), result)}})


def merge(store: Store, others: Days) -> None:
    """Take in more days. Of two attempts at a date the earlier stands, but our expert's stays."""
    for listing, theirs in others.items():
        kept = _load(store, _KEYS[listing])
        ours = kept.get(listing, {})
        earliest = {date: min(attempt, ours.get(date, attempt)) for date, attempt in theirs.items()}
        merged = {**theirs, **ours} if listing == "expert" else {**ours, **earliest}
        if merged != ours:
            documents.save(store, _KEYS[listing], to_data({**kept, listing: merged}))


def merge_calendar(store: Store, data: Data) -> None:
    """An older copy's backup has its lists only as the stored document."""
    lists = from_data(data).items()
    merge(store, {listing: days for listing, days in lists if _KEYS[listing] == CALENDAR_KEY})


def load(store: Store) -> Days:
    return {listing: attempts for listing in _KEYS if (attempts := listed(store, listing))}


def to_data(days: Days) -> Data:
    data: dict[str, object] = {"format": FORMAT, "version": VERSION, "days": []}
    return data | {listing: list(_lines(attempts)) for listing, attempts in days.items()}


def from_data(data: Data) -> Days:
    document.check_format(data, FORMAT, VERSION)
    present = (listing for listing in _KEYS if listing == "days" or listing in data)
    return {listing: attempts for listing in present if (attempts := _read_lines(data, listing))}


def _load(store: Store, key: str) -> Days:
    return stored.load(store, key, from_data) or {}


def _lines(attempts: ByDate) -> Iterator[str]:
    for date, (finished, result) in sorted(attempts.items())[-MAX_DAYS:]:
        outcome = "won" if result.won else "lost"
        yield f"{date} {finished} {outcome} {result.points} {result.as_result().aid}"


def _read_lines(data: Data, key: str) -> dict[str, Attempt]:
    attempts = {}
    for line in document.strings(data, key, most=MAX_DAYS):
        found = _LINE.fullmatch(" ".join(line.split()))
        if not found or day_number(found[1]) is None:
            raise Refusal("“{text}” is not a result", text=excerpt(line))
        date, finished, outcome, points, aid = found.groups()
        result = DailyResult(outcome == "won", int(points), aid != "alone", aid == "replay")
        attempts[date] = Attempt(int(finished), result)
    return attempts


def day_number(date: str) -> int | None:
    try:
        return dt.date.fromisoformat(date).toordinal() if _DATE.fullmatch(date) else None
    except ValueError:
        return None
