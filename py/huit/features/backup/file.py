"""What a file holds: a match, or a backup of everything. It is checked whole, or refused."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from huit.engine import document, record
from huit.engine.document import Data
from huit.engine.match import Match, RoundLog
from huit.engine.refusal import Refusal
from huit.engine.rules import Rules
from huit.engine.rules_format import rules_from_data
from huit.features.daily import results as daily
from huit.features.journey import progress
from huit.features.review import mistakes
from huit.features.review.mistakes import Mistakes
from huit.features.statistics import history, quality, together
from huit.features.statistics.history import History
from huit.features.statistics.together import Results
from huit.kit import household
from huit.play import aids
from huit.play.status import playable, savable
from huit.players.work import Work, finish, part

FORMAT = "huit-americain/backup"
VERSION = 1

MAX_RULE_SETS = 50_000  # more than a browser's storage can hold
MAX_RECENT = 100

_WRAPPING = 2  # the levels of nesting around a recent record

_Part = TypeVar("_Part")


class Backup(NamedTuple):
    match: Match
    settings: Data
    rule_sets: list[Rules]
    history: History
    days: daily.Days
    recent: list[Match]
    stored: Mapping[str, str] | None  # every other text, by name; optional in a file
    # Those of its texts without which it would not be whole.
    people: list[household.Member]
    aids: aids.Saved | None
    together: Results
    grades: dict[quality.Scale, list[quality.Grade]]
    mistakes: Mistakes
    journey: progress.Book


def write_match(match: Match) -> str:
    return write(record.match_to_data(savable(match)))


def write(data: Data) -> str:
    """Indented, unless that makes it too large to be read back."""
    text = json.dumps(data, indent=2) + "\n"
    if len(text) > document.MAX_BYTES:
        text = json.dumps(data, separators=(",", ":"))
    document.check_size(len(text))
    return text


def read_file(content: bytes | str) -> Match | Backup:
    return finish(reading(content))


def reading(content: bytes | str) -> Work[Match | Backup]:
    data = document.read_document(content, wrapping=_WRAPPING)
    if document.format_of(data) == record.FORMAT:
        document.check_depth(json.dumps(data))
        return (yield from _replaying(data))
    if document.format_of(data) != FORMAT:
        raise Refusal(
            "its “format” is neither “{match}” nor “{all}”", match=record.FORMAT, all=FORMAT
        )
    document.check_format(data, FORMAT, VERSION)
    stored = None if data.get("stored") is None else _part(data, "stored", _read_texts)
    return Backup(
        match=(yield from part(_playable_at("match", document.field(data, "match")), 0, 0.5)),
        settings=_part(data, "settings", dict),
        rule_sets=_parts(data, "rule_sets", MAX_RULE_SETS, rules_from_data),
        history=_part(data, "statistics", history.from_data),
        days=_part(data, "daily", daily.from_data),
        recent=(yield from part(_read_recent(data), 0.5, 1)),
        stored=stored,
        people=_text(stored, household.KEY, household.from_data) or [],
        aids=_text(stored, aids.KEY, aids.from_data),
        together=_text(stored, together.KEY, together.from_data) or together.NONE,
        grades={it: _text(stored, it.key, it.from_data) or [] for it in quality.SCALES},
        mistakes=_text(stored, mistakes.KEY, mistakes.replayed) or mistakes.NONE,
        journey=_text(stored, progress.KEY, progress.from_data) or progress.Book(),
    )


def _replaying(data: Data) -> Work[Match]:
    match, logs = record.read_header(data), list[RoundLog]()
    for log in record.read_rounds(match, data):
        logs.append(log)
        yield len(logs) / len(document.array(data, "rounds"))
    return match._replace(rounds=tuple(logs))


def _playable_at(place: str, value: object) -> Work[Match]:
    data = _read_at(place, value, dict)
    with _inside(place):
        return playable((yield from _replaying(data)))


def _read_texts(data: Data) -> dict[str, str]:
    return {name: document.string(data, name) for name in data}


def _read_recent(data: Data) -> Work[list[Match]]:
    """Together they are held to the limits of one record, since each is replayed."""
    rounds = _parts(data, "recent", MAX_RECENT, lambda each: document.array(each, "rounds"))
    record.check_length({"recent": [entry for some in rounds for entry in some]}, "recent")
    matches = []
    for done, value in enumerate(document.array(data, "recent")):
        shares = done / len(rounds), (done + 1) / len(rounds)
        matches.append((yield from part(_playable_at(f"recent {done + 1}", value), *shares)))
    return matches


def _part(data: Data, key: str, read: Callable[[Data], _Part]) -> _Part:
    return _read_at(key, document.field(data, key), read)


def _parts(data: Data, key: str, most: int, read: Callable[[Data], _Part]) -> list[_Part]:
    values = enumerate(document.array(data, key, most), start=1)
    return [_read_at(f"{key} {number}", value, read) for number, value in values]


def _text(
    texts: Mapping[str, str] | None, name: str, read: Callable[[Data], _Part]
) -> _Part | None:
    with _inside(name):
        return read(document.read_document(texts[name])) if texts and name in texts else None


def _read_at(place: str, value: object, read: Callable[[Data], _Part]) -> _Part:
    with _inside(place):
        document.check_depth(json.dumps(value))  # it will be stored, and read, unwrapped
        return read(document.as_object(value))


@contextmanager
def _inside(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as cause:
        raise Refusal("in “{place}”, {cause}", place=place, cause=cause) from cause
