"""`huit arena`: computer players against each other."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from huit.cli.intervals import percent, plain
from huit.cli.story import tell_length
from huit.cli.terminal import show, warn_of_terms, whole_number
from huit.cli.tournament import Report, Standings, Tournament
from huit.engine.document import MAX_BYTES, read_document
from huit.engine.length import (
    Rounds,
    Target,
    Wins,
    read_target,
)
from huit.engine.match import ARENA_LEVELS, Player
from huit.engine.presets import PRESETS, preset_name
from huit.engine.refusal import Refusal, excerpt
from huit.engine.rules import TABLE_SIZES, Rules
from huit.engine.rules_format import rules_from_data, unknown_terms
from huit.engine.scoring import scoring_of, target_under, usual_target

_MAX_MATCHES = 10_000_000
_MAX_JOBS = 256
_MAX_SEED = 2**64 - 1
_CLEAR_LINE = "\r\x1b[K"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seats",
        required=True,
        type=_seats,
        metavar="LEVEL,LEVEL",
        help=f"2 to {max(TABLE_SIZES)} players, each one of {', '.join(ARENA_LEVELS)}",
    )
    parser.add_argument(
        "--rules",
        default="classic",
        metavar="PRESET|FILE",
        help=f"{', '.join(PRESETS)}, or a rule-set file (default: classic)",
    )
    parser.add_argument(
        "--match",
        default=argparse.SUPPRESS,  # None is a single round
        type=_target,
        metavar="POINTS|winsN|roundsN|single",
        help="the target score, rounds to win, rounds to play, or one (default: the rules' own)",
    )
    parser.add_argument(
        "--matches",
        required=True,
        type=whole_number(1, _MAX_MATCHES),
        metavar="N",
        help="how many to play in all",
    )
    parser.add_argument(
        "--seed",
        required=True,
        type=whole_number(0, _MAX_SEED),
        metavar="S",
        help="chooses the deals",
    )
    parser.add_argument(
        "--jobs",
        default=1,
        type=whole_number(1, _MAX_JOBS),
        metavar="J",
        help="processes to play on; the results are the same (default: 1)",
    )
    parser.add_argument("--records", type=Path, metavar="FILE", help="write one game record a line")


def _find_rules(name: str) -> Rules:
    """The preset of that name, or else the rule set in that file."""
    if rules := PRESETS.get(name.strip().lower()):
        return rules
    try:
        with Path(name).open("rb") as file:
            data = read_document(file.read(MAX_BYTES + 1))
        rules = rules_from_data(data)
    except FileNotFoundError as error:
        raise Refusal(
            "“{name}” is neither a preset ({known}) nor a file",
            name=excerpt(name, limit=200),
            known=", ".join(PRESETS),
        ) from error
    except OSError as error:
        raise Refusal("cannot read {path}: {cause}", path=name, cause=error.strerror) from error
    except Refusal as cause:
        raise Refusal("{path} is not a rule set: {cause}", path=name, cause=cause) from cause
    warn_of_terms(name, unknown_terms(data))
    return rules


def _seats(text: str) -> tuple[Player, ...]:
    levels: dict[str, Player] = {level: level for level in ARENA_LEVELS}
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in levels:
            raise argparse.ArgumentTypeError(
                f"“{excerpt(name)}” is not a computer player ({', '.join(ARENA_LEVELS)})"
            )
    return tuple(levels[name] for name in names)


def _target(text: str) -> Target:
    try:
        return read_target(text)
    except Refusal as cause:
        raise argparse.ArgumentTypeError(
            f"{cause}; it may also be “wins3”, “rounds5” or “single”"
        ) from cause


def run(args: argparse.Namespace) -> int:
    rules = _find_rules(args.rules)
    if refusal := rules.table_obstacle(len(args.seats)):
        raise refusal
    wanted = vars(args).get("match", usual_target(rules))
    if not scoring_of(rules).has_length and isinstance(wanted, Wins | Rounds):
        raise Refusal(
            "these rules have a single round, and cannot be played to {length}",
            length=tell_length(wanted),
        )
    target = target_under(rules, wanted)
    keep_records = args.records is not None
    tournament = Tournament(rules, args.seats, target, args.matches, args.seed, keep_records)
    reports = tournament.reports(args.jobs)
    if keep_records:
        reports = _recorded(reports, args.records)
    if sys.stderr.isatty():
        reports = _watched(reports, args.matches)
    show(_summary(tournament, Standings(reports)), sys.stdout)
    return 0


def _watched(reports: Iterator[Report], matches: int) -> Iterator[Report]:
    try:
        for done, report in enumerate(reports, start=1):
            print(f"\r{done} of {matches} matches", end="", file=sys.stderr, flush=True)
            yield report
    finally:
        print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def _recorded(reports: Iterator[Report], path: Path) -> Iterator[Report]:
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            for report in reports:
                file.write(report.record + "\n")
                yield report
    except OSError as error:
        raise Refusal("cannot write {path}: {cause}", path=path, cause=error.strerror) from error


def _summary(tournament: Tournament, standings: Standings) -> list[str]:
    rules, players, target, matches, seed, _ = tournament
    played = f"{matches} match" + "es" * (matches > 1)
    length = f"{'to' if isinstance(target, int | Wins) else 'of'} {tell_length(target)}"
    lines = [
        f"{played} {length}, rules: {preset_name(rules) or rules.name or 'custom'}, seed {seed}",
        f"{'player':<11}{'rounds won (95% interval)':<28}matches won (95% interval)",
    ]
    for index, level in enumerate(players):
        rounds, won = percent(standings.rounds_won(index)), percent(standings.matches_won(index))
        lines.append(f"{index + 1} {level:<9}{rounds:<28}{won}")
    lines.append(f"rounds per match: {plain(standings.rounds_per_match())}")
    if matches % len(players):
        lines.append(
            f"Not every seating of the last deal was played: use a multiple of {len(players)}."
        )
    return lines
