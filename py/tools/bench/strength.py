"""How strong the computer players are: the figures of docs/players.md."""

import os
from typing import NamedTuple

from huit.cli.arena import tally
from huit.cli.standings import percent, plain
from huit.cli.tournament import Tournament
from huit.engine.match import DEFAULT_TARGET, Player
from huit.engine.presets import PRESETS
from huit.engine.scoring import Target, Wins

_SLOW = ("contre-carte", "countdown", "blackjack", "pesten-plus")
_SEED = 2027
_SHORT_RUN_DIVISOR = 3


class Row(NamedTuple):
    players: tuple[Player, ...]
    preset: str
    matches: int
    target: Target = DEFAULT_TARGET


_ROWS = (
    Row(("expert", "classic"), "classic", 2000),
    Row(("expert", "classic", "classic", "classic"), "classic", 2000),
    Row(("expert", "classic", "classic"), "classic", 600),
    Row(("expert", "easy"), "classic", 300),
    *(
        Row(("expert", "classic"), preset, 100 if preset in _SLOW else 200)
        for preset in PRESETS
        if preset != "classic"
    ),
    Row(("expert", "classic"), "classic", 100, Wins(3)),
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
    print(f"{'seats':<33}{'rules':<17}{'matches':>7}  {'won by the first':<23}rounds per match")
    for row in _ROWS:
        short = row.matches // _SHORT_RUN_DIVISOR // len(row.players) * len(row.players)
        print(measure(row, row.matches if full else short), flush=True)


def measure(row: Row, matches: int) -> str:
    tournament = Tournament(PRESETS[row.preset], row.players, row.target, matches, _SEED)
    seats = len(row.players)
    if len(set(row.players)) > 1:
        standings = tally(tournament.reports(jobs=os.cpu_count() or 1), matches)
        won = percent(standings.matches_won(0))
    else:
        # Identical players would replay the same match in each rotation: play each deal once.
        standings = tally(map(tournament.report, range(0, matches * seats, seats)), matches)
        won = ""
    rounds = plain(standings.rounds_per_match())
    rules = row.preset + (f", wins{row.target.rounds}" if isinstance(row.target, Wins) else "")
    return f"{','.join(row.players):<33}{rules:<17}{matches:>7}  {won:<23}{rounds}"
