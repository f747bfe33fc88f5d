"""A return visit and a first visit up to `your-turn`, against a bare page with stock Pyodide."""

from collections.abc import Sequence
from statistics import median

from tools.bench.line import Line, gzipped
from tools.bench.ratios import ratio_with_interval
from tools.bench.stage import LINGER_MS, Stage, open_stage, report

_LINE = 10_000_000  # bits a second
_IN_FRENCH = "?speed=instant&lang=fr"  # English has no catalogue to load.


def run(full: bool) -> None:
    return_visit(41 if full else 15)
    first_visit(15 if full else 5)


def return_visit(samples: int) -> None:
    def time_both() -> tuple[float, float]:
        return _time(stage, stage.game + _IN_FRENCH, "your-turn"), _time_baseline(stage)

    with open_stage() as stage:
        stage.install_game()
        for _ in range(3):
            with stage.visit(stage.baseline, "started") as page:
                page.wait_for_timeout(LINGER_MS)
        unplayed = [time_both() for _ in range(samples // 3)]
        stage.play_a_round()
        pairs = [time_both() for _ in range(samples)]
    _report("A return visit, over the baseline's time", pairs, "at most 0.28")
    report("  before any round has been played", ratio_with_interval(unplayed))


def first_visit(samples: int) -> None:
    pairs = [(_time_cold(is_game=True), _time_cold(is_game=False)) for _ in range(samples)]
    _report("A first visit at 10 Mbit/s, over the baseline's", pairs, "at most 0.35")


def _report(figure: str, pairs: Sequence[tuple[float, float]], target: str) -> None:
    game, baseline = (median(times) for times in zip(*pairs, strict=True))
    report(figure, ratio_with_interval(pairs), target)
    report(f"  median of the game, in {len(pairs)} pairs", f"{game:.0f} ms")
    report("  median of the baseline", f"{baseline:.0f} ms")


def _time_cold(*, is_game: bool) -> float:
    with open_stage() as stage:
        for content in stage.host.files.values():
            gzipped(content)  # ahead of the clock
        stage.host.tamper = Line(_LINE).carry
        if not is_game:
            return _time_baseline(stage)
        return _time(stage, stage.game + _IN_FRENCH, "your-turn")


def _time_baseline(stage: Stage) -> float:
    return _time(stage, stage.baseline, "started")


def _time(stage: Stage, url: str, state: str) -> float:
    with stage.visit(url, state) as page:
        return float(page.evaluate("state => probe.reached[state]", state))
