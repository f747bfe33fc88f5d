"""A note that the earlier rounds of a long match are sound, so that it reopens without a replay.

It holds how each round ended, and a digest of those endings with the rounds and their rules. A
record that it does not fit, or any record once the note is damaged or gone, is replayed whole.
"""

import json
from typing import Any

from huit.engine import document
from huit.engine.document import Data
from huit.engine.match import Match
from huit.engine.record import TrustedRound, match_from_data
from huit.engine.refusal import Refusal
from huit.engine.scoring import Ending
from huit.kit.storage import Store
from huit.play import links

KEY = "checked-rounds"
FORMAT = "huit-americain/checked-rounds"
VERSION = 1
LONG = 25  # rounds


def read(store: Store, record: Data) -> Match:
    """The match in a stored record."""
    try:
        endings = _endings(store, record)
    except Refusal:
        endings = []
    return match_from_data(record, endings)


def follow(store: Store, before: Match | None, match: Match, text: str) -> None:
    """Write the note once a round. `text` is the record of the match."""
    if len(match.rounds) < LONG:
        return
    # With nothing before it, it has just been read: by a note that is up to date, or not.
    if _stage(before) == _stage(match) if before else isinstance(match.rounds[-2], TrustedRound):
        return
    endings: list[object] = [log.ending for log in match.rounds[:-1]]
    digest = _digest(json.loads(text), endings)
    note = {"format": FORMAT, "version": VERSION, "digest": digest, "endings": endings}
    store.set_if_room(KEY, json.dumps(note, separators=(",", ":")))


def make_room(store: Store) -> None:
    """The note must never be what keeps a match from being saved."""
    if store.get(KEY):
        store.set(KEY, None)


def _stage(match: Match) -> tuple[object, ...]:
    return len(match.rounds), match.id, match.target


def _endings(store: Store, record: Data) -> list[Ending]:
    rounds = len(document.array(record, "rounds"))
    if rounds < LONG:
        return []
    note = document.read_document(store.get(KEY) or "")
    document.check_format(note, FORMAT, VERSION)
    endings: list[Any] = document.array(note, "endings", most=rounds - 1)
    if note.get("digest") != _digest(record, endings):
        return []
    return [
        Ending(winner, points, blocked, tuple(scored), is_doubled, tuple(places))
        for winner, points, blocked, scored, is_doubled, places in endings
    ]


def _digest(record: Data, endings: list[object]) -> str:
    table = record.get("rules"), record.get("target"), len(document.array(record, "seats"))
    rounds = document.array(record, "rounds")[: len(endings)]
    return links.digest(json.dumps([table, rounds, endings]))
