"""`huit replay FILE`: check a game record or a backup, through the reader that the page uses."""

import argparse
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from huit.app.backup.file import Backup, read_file
from huit.app.statistics.summary import summarise
from huit.engine.document import MAX_BYTES
from huit.engine.match import Match, RoundLog
from huit.engine.presets import preset_name
from huit.engine.refusal import Refusal, excerpt

_WIDTH = 80


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record or a backup; - is standard input")


def run(args: argparse.Namespace) -> int:
    try:
        content = read_file(_read_bytes(args.file))
    except OSError as error:
        raise Refusal("{file}: {cause}", file=args.file, cause=error.strerror) from error
    except Refusal as cause:
        raise Refusal("{file}: {cause}", file=args.file, cause=cause) from cause
    lines = _tell_backup(content) if isinstance(content, Backup) else _tell_match(content)
    # A rule set's name may hold letters that this terminal lacks.
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(lines).encode(encoding, "replace").decode(encoding))
    return 0


def _read_bytes(file: str) -> bytes:
    """One byte past the limit is enough to refuse a file, however large."""
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with Path(file).open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _tell_backup(backup: Backup) -> Iterator[str]:
    total = summarise(backup.ledger).total
    yield f"Matches: {total.won} won, {total.lost} lost, {total.abandoned} abandoned"
    yield f"Rounds: {total.rounds_won} won of {total.rounds}"
    yield f"Recent matches: {len(backup.recent)}"
    yield f"Deals of the day: {len(backup.days)}"
    yield f"Rule sets: {len(backup.rule_sets)}"
    yield ""
    yield from _tell_match(backup.match)


def _tell_match(match: Match) -> Iterator[str]:
    custom = f"custom ({excerpt(match.rules.name)})" if match.rules.name else "custom"
    yield f"Rules: {preset_name(match.rules) or custom}"
    yield f"Seats: {', '.join(f'{seat} {player}' for seat, player in enumerate(match.seats))}"
    yield f"Target: {match.target or 'a single round'}"
    if match.deal is not None:
        yield f"Deal: {match.deal}"
    scores = [0] * len(match.seats)
    for number, log in enumerate(match.rounds, start=1):
        yield f"\nRound {number}: seat {log.layout.dealer} deals and turns up {log.layout.starter}"
        yield from _tell_round(log)
        if outcome := log.state.outcome:
            scores[outcome.winner] += outcome.points
            yield f"  Scores: {' - '.join(map(str, scores))}"
    if match.winner is None:
        yield "\nThe match is not finished."
    else:
        yield f"\nSeat {match.winner} wins the match."


def _tell_round(log: RoundLog) -> Iterator[str]:
    for seat, hand in enumerate(log.layout.hands):
        yield f"  Seat {seat} holds {' '.join(hand)}"
    movers = [event.seat for event in log.events if event.kind in ("play", "draw", "pass", "take")]
    moves = " ".join(f"{seat}>{move}" for seat, move in zip(movers, log.moves, strict=True))
    yield from textwrap.wrap(moves, _WIDTH, initial_indent="  Moves: ", subsequent_indent=" " * 9)
    if outcome := log.state.outcome:
        how = "has the lowest hand of a blocked round" if outcome.blocked else "goes out"
        yield f"  Seat {outcome.winner} {how} and scores {outcome.points}"
    else:
        yield f"  Seat {log.state.turn} is to move"
