"""The records of the last matches, kept whole so that they can be reviewed."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from huit.engine import document
from huit.engine.length import MAX_TARGET
from huit.engine.match import Match
from huit.engine.record import write_record
from huit.engine.refusal import Refusal
from huit.engine.scoring import POINTS, SCORINGS, Scoring
from huit.engine.shuffle import MAX_DEAL
from huit.features.statistics.result import KEY_LENGTH, Result, key_of, result_of
from huit.kit.storage import Store
from huit.play.replaced import stored_match, stored_matches
from huit.play.status import contains

PREFIX = "statistics/recent/"
MAX_MATCHES = 20
MAX_CHARACTERS = 80_000


class Glance(NamedTuple):
    """What a list shows of a record, read without replaying it."""

    name: str
    result: Result
    deal: int | None
    scores: tuple[int, ...]  # from the person's own
    scoring: Scoring


def keep(store: Store, match: Match, result: Result) -> None:
    """Keep a record in place of any other of its match, unless that one has ended otherwise."""
    if all(copy.winner is None or contains(match, copy) for copy in _copies(store, result.key)):
        _write(store, match, result)


def merge(store: Store, others: Iterable[Match], results: Mapping[str, Result]) -> None:
    """Take in another device's records, where only they are those of the results that stand."""
    for match in others:
        result = results.get(key_of(match))
        if not (result and _gives(match, result)):
            continue
        if not any(_gives(copy, result) for copy in _copies(store, result.key)):
            _write(store, match, result)


def _gives(match: Match, result: Result) -> bool:
    # The table is left out: version 1 counted a mixed one under its last seat's level.
    given = result_of(match, result.counted)
    return given._replace(started=result.started, table=result.table) == result


def _write(store: Store, match: Match, result: Result) -> None:
    text, names = write_record(match), _names_of(store, result.key)
    if len(text) > MAX_CHARACTERS // 2 or text in map(store.get, names):
        return
    for name in names:
        store.set(name, None)
    moment = f"{PREFIX}{result.started:010}-"  # names sort by date, then by arrival
    ties = [name.split("-")[1] for name in store.names(moment)]
    place = max((int(tie) for tie in ties if tie.isdecimal()), default=0) + 1
    store.set(f"{moment}{place:06}-{_label(match)}{result.key}", text)
    _make_room(store)


def _label(match: Match) -> str:
    """For the record's name, the figures that could not be read from it without a replay."""
    figures = match.scoring.name, *match.scoring.figures(match.standing)
    return "" if match.scoring is POINTS else ".".join(map(str, figures)) + "-"


def _labelled(name: str) -> tuple[Scoring, list[int]] | None:
    for scoring in SCORINGS.values():
        if found := re.search(rf"-{scoring.name}((?:\.[0-9]{{1,9}})+)-", name):
            return scoring, [int(figure) for figure in found[1].split(".")[1:]]
    return None


def glances(store: Store, results: Iterable[Result]) -> list[Glance]:
    """Those of these results whose records are kept, newest first."""
    names = {name[-KEY_LENGTH:]: name for name in store.names(PREFIX)}
    kept = sorted((r for r in results if r.key in names), key=lambda result: result.started)
    found = [_glance(store, names[result.key], result) for result in kept]
    return [glance for glance in reversed(found) if glance]


def matches(store: Store) -> list[Match]:
    return list(stored_matches(store, PREFIX).values())


def _glance(store: Store, name: str, result: Result) -> Glance | None:
    scores = [0] * result.table.players
    try:
        data = document.read_document(store.get(name) or "")
        for entry in map(document.as_object, document.array(data, "rounds")):
            if entry.get("winner") is not None:
                winner = document.integer(entry, "winner", 0, len(scores) - 1)
                scores[winner] += document.integer(entry, "points", 0, MAX_TARGET)
        deal = document.optional_integer(data, "deal", 0, MAX_DEAL)
        seats = document.strings(data, "seats")
    except Refusal:
        return None
    scoring, scores = _labelled(name) or (POINTS, scores)
    own = seats.index("human") if "human" in seats else 0
    return Glance(name, result, deal, (*scores[own:], *scores[:own]), scoring)


def _names_of(store: Store, key: str) -> list[str]:
    return [name for name in store.names(PREFIX) if name.endswith(key)]


def _copies(store: Store, key: str) -> list[Match]:
    return [match for name in _names_of(store, key) if (match := stored_match(store, name))]


def _make_room(store: Store) -> None:
    room = MAX_CHARACTERS
    for place, name in enumerate(reversed(store.names(PREFIX))):
        room -= len(store.get(name) or "")
        if place >= MAX_MATCHES or room < 0:
            store.set(name, None)
