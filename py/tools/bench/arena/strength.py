"""How strong the computer players are: the figures of docs/players.md."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from huit.cli.intervals import percent, plain
from huit.cli.tournament import Report, Standings, Tournament
from huit.engine.length import DEFAULT_TARGET, Target, Wins, write_target
from huit.engine.match import Player
from huit.engine.presets import PRESETS

_CLASSIC: Player = "classic"
_SEED = 2027
_SHORT_RUN_DIVISOR = 3


class Row(NamedTuple):
    players: tuple[Player, ...]
    preset: str
    matches: int
    goal: str = ""
    target: Target = DEFAULT_TARGET


_ROWS = (
    Row(("expert", "classic"), "classic", 2000, "at least 74.7%, aim 78"),
    Row(("expert", "classic", "classic", "classic"), "classic", 2000, "at least 32.6%, aim 35"),
    Row(("expert", "classic", "classic"), "classic", 600),
    Row(("expert", "easy"), "classic", 300),
    Row(("expert", *(_CLASSIC,) * 5), "classic", 6000, "at least 19%, aim 21", None),
    *(
        Row(("expert", "classic"), preset, 100 if rules.countdown else 1000, "over 50%", None)
        for preset, rules in PRESETS.items()
    ),
    Row(("expert", "classic"), "classic", 300, target=Wins(3)),
    Row(("easy", "classic"), "classic", 2000),
    Row(("random", "easy"), "classic", 2000),
    Row(("random", "gentle"), "classic", 2000),
    Row(("classic",) * 2, "classic", 2000),
    Row(("classic",) * 3, "classic", 2000),
    Row(("classic",) * 4, "classic", 2000),
)


def run(full: bool) -> None:
    """Print each row's result for its first player. A short run plays the first matches only."""
    print(f"Matches to {DEFAULT_TARGET} points unless stated, seed {_SEED}, with 95% intervals")
    print(f"{'seats':<48}{'rules':<22}{'matches':>7}  {'won by the first':<23}rounds per match")
    for row in _ROWS:
        short = row.matches // _SHORT_RUN_DIVISOR // len(row.players) * len(row.players)
        _show(row, list(_play(row, row.matches if full else short)))


def _play(row: Row, matches: int) -> Iterable[Report]:
    tournament = Tournament(PRESETS[row.preset], row.players, row.target, matches, _SEED)
    if len(set(row.players)) > 1:
        return tournament.reports(jobs=os.cpu_count() or 1)
    # Identical players would replay the same match in each rotation: play each deal once.
    seats = len(row.players)
    return map(tournament.report, range(0, matches * seats, seats))


def _show(row: Row, reports: list[Report]) -> None:
    standings = Standings(sorted(reports))
    won = percent(standings.matches_won(0)) if len(set(row.players)) > 1 else ""
    rounds = plain(standings.rounds_per_match())
    rules = row.preset + ("" if row.target == DEFAULT_TARGET else f", {write_target(row.target)}")
    line = f"{','.join(row.players):<48}{rules:<22}{len(reports):>7}  {won:<23}{rounds:<24}"
    print((line + row.goal).rstrip(), flush=True)
