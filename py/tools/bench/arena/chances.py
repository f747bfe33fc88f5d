"""Whether the chance of winning comes true: the figures of docs/players.md."""

from collections import Counter
from collections.abc import Iterable

from huit.cli.intervals import Estimate, percent, share
from huit.engine.presets import PRESETS
from huit.engine.scoring import Standing, usual_target
from tools.training.episodes import Stakes
from tools.training.forecaster import forecasts

_TABLES = (("classic", 2), ("classic", 4), ("french", 2), ("maumau-club", 3))
_FIRST_SEED = 2027
_TARGET = 5  # points


def run(full: bool) -> None:
    """The trainer's C plays the matches: the engine would take an hour to play enough."""
    others = [(preset, 2) for preset in PRESETS] + [("classic", 6), ("makao", 5)]
    for preset, players in dict.fromkeys([*_TABLES, *(others if full else ())]):
        rules, is_set = PRESETS[preset], (preset, players) in _TABLES
        stakes = Stakes(rules, Standing.level(players), usual_target(rules))
        seeds = range(_FIRST_SEED, _FIRST_SEED + (10 if is_set else 1))
        matches = [match for seed in seeds for match in forecasts(stakes, seed)]
        tenths = by_tenth(matches)
        worst = 100 * max(abs(given - won.value) for given, won in tenths)
        goal = f" (at most {_TARGET})" if is_set else ""
        print(f"{preset}, {players} seats, {len(matches)} matches: out by {worst:.1f} points{goal}")
        for given, won in tenths if is_set else ():
            print(f"  given {100 * given:4.1f}%, won {percent(won)}", flush=True)


def by_tenth(matches: Iterable[tuple[list[float], bool]]) -> list[tuple[float, Estimate]]:
    """For the positions given each tenth: the mean chance given, and the share won."""
    totals, clusters = [0.0] * 10, [list[tuple[int, int]]() for _ in range(10)]
    for chances, is_won in matches:
        counts = Counter[int]()
        for chance in chances:
            counts[tenth := min(int(10 * chance), 9)] += 1
            totals[tenth] += chance
        for tenth, count in counts.items():
            clusters[tenth].append((count * is_won, count))
    return [
        (total / sum(count for _won, count in found), share(found))
        for total, found in zip(totals, clusters, strict=True)
        if found
    ]
