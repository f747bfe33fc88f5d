"""`huit replay FILE`: check game records or a backup, through the reader that the page uses."""

import argparse
import io
import json
import shutil
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import SpooledTemporaryFile

from huit.cli.story import tell_match
from huit.cli.terminal import show, warn_of_terms
from huit.engine.document import MAX_BYTES, check_size, holds_several_records, not_text
from huit.engine.record import read_record, unknown_terms_of
from huit.engine.refusal import Refusal
from huit.features.backup.file import Backup, read_file
from huit.features.statistics.summary import summarise
from huit.features.statistics.together import standings

_MAX_MEGABYTES = 256  # of the arena's records, each of which has the page's limits
_MOST_WARNINGS = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a record, a backup or the arena's records; - is standard input",
    )


def run(args: argparse.Namespace) -> int:
    # Nothing is told of a bad file, so the story waits: on disk, if it is long.
    with SpooledTemporaryFile(MAX_BYTES, "w+", encoding=sys.stdout.encoding) as story:
        told = _tell_file(args.file)
        try:
            while lines := list(islice(told, 1000)):
                show(lines, story)
        except OSError as error:
            raise Refusal("{file}: {cause}", file=args.file, cause=error.strerror) from error
        except Refusal as cause:
            raise Refusal("{file}: {cause}", file=args.file, cause=cause) from cause
        story.seek(0)
        shutil.copyfileobj(story, sys.stdout)
    return 0


def _read_bytes(file: str) -> bytes:
    """One byte past the limit is enough to refuse a file, however large."""
    limit = _MAX_MEGABYTES * 1024 * 1024
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
        content = stream.read(limit + 1)
    if len(content) > limit:
        raise Refusal("it is larger than the limit of {limit} MB", limit=_MAX_MEGABYTES)
    return content


def _tell_file(file: str) -> Iterator[str]:
    content = _read_bytes(file)
    encoding = json.detect_encoding(content)  # as `json.loads` would read it
    if holds_several_records(content[: 2 * MAX_BYTES].decode(encoding, "replace")):
        yield from _tell_records(file, _lines(content, encoding))
        return
    found = read_file(content)
    if isinstance(found, Backup):
        yield from _tell_backup(found)
        found = found.match
    warn_of_terms(file, unknown_terms_of(found))
    yield from tell_match(found)


def _lines(content: bytes, encoding: str) -> Iterator[str]:
    """One at a time, and cut where it is too long to be a record."""
    try:
        with io.TextIOWrapper(io.BytesIO(content), encoding) as text:
            yield from iter(partial(text.readline, MAX_BYTES + 1), "")
    except UnicodeDecodeError as error:
        raise not_text() from error


def _tell_records(file: str, lines: Iterator[str]) -> Iterator[str]:
    unknown: set[str] = set()
    matches = 0
    for number, line in enumerate(lines, start=1):
        if line == "\n":  # there may be millions
            continue
        try:
            check_size(len(line))
            if not (record := line.strip("\ufeff \t\n")):
                continue
            match = read_record(record)
        except Refusal as cause:
            if "line" in cause.details:  # the JSON parser saw this line alone
                cause.details["line"] = number
            raise Refusal("line {line}: {cause}", line=number, cause=cause) from cause
        matches += 1
        if len(unknown) < _MOST_WARNINGS:
            unknown.update(unknown_terms_of(match))
        yield from (f"Match on line {number}", *tell_match(match), "")
    warn_of_terms(file, sorted(unknown))
    yield f"{matches} matches, all valid."


def _tell_backup(backup: Backup) -> Iterator[str]:
    total = summarise(backup.history).total
    yield f"Matches: {total.won} won, {total.lost} lost, {total.abandoned} abandoned"
    yield f"Rounds: {total.rounds_won} won of {total.rounds}"
    yield f"Recent matches: {len(backup.recent)}"
    dates = {*backup.days.get("days", ()), *backup.days.get("caught_up", ())}
    yield f"Deals of the day: {len(dates)}"
    yield f"Rule sets: {len(backup.rule_sets)}"
    for person, played, won in standings(backup.together, backup.people):
        yield f"Together, {person.name or person.face}: {won} won of {played}"
    yield ""
