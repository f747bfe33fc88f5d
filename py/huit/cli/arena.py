"""`huit arena`: computer players against each other."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from huit.cli import arena_options
from huit.cli.standings import Standings, percent, plain
from huit.cli.terminal import show
from huit.cli.tournament import Report, Tournament
from huit.engine.presets import preset_name
from huit.engine.refusal import Refusal
from huit.engine.scoring import Wins, target_under

_CLEAR_LINE = "\r\x1b[K"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arena_options.add_to(parser)


def run(args: argparse.Namespace) -> int:
    rules = arena_options.find_rules(args.rules)
    if refusal := rules.table_obstacle(len(args.seats)):
        raise refusal
    if rules.countdown and isinstance(args.match, Wins):
        raise Refusal("a countdown is a single round, and cannot be played to rounds won")
    target = target_under(rules, args.match)
    keep_records = args.records is not None
    tournament = Tournament(rules, args.seats, target, args.matches, args.seed, keep_records)
    reports = tournament.reports(args.jobs)
    if keep_records:
        reports = _recorded(reports, args.records)
    show(_summary(tournament, tally(reports, tournament.matches)), sys.stdout)
    return 0


def tally(reports: Iterator[Report], matches: int) -> Standings:
    """Add the matches up as they end, showing progress if a person is watching."""
    standings, watched = Standings(), sys.stderr.isatty()
    try:
        for done, report in enumerate(reports, start=1):
            standings.add(report)
            if watched:
                print(f"\r{done} of {matches} matches", end="", file=sys.stderr, flush=True)
    finally:
        if watched:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
    return standings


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
    goal = f"{target.rounds} rounds won" if isinstance(target, Wins) else f"{target} points"
    length = f"to {goal}" if target else "of a single round"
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
