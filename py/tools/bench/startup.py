"""A return visit up to `your-turn`, against a bare page that starts stock Pyodide."""

from statistics import median

from tools.bench.stage import Stage, open_stage, report

# Chromium keeps a page's compiled WebAssembly only once the page has lived for a few seconds.
_LINGER_MS = 6000


def run(full: bool) -> None:
    with open_stage() as stage:
        stage.install_game()
        _time(stage, stage.baseline, "started", _LINGER_MS)
        second_visit = _time_both(stage, _LINGER_MS)[0]
        _time_both(stage, _LINGER_MS)
        pairs = [_time_both(stage, 0) for _ in range(21 if full else 7)]
    game, baseline = (median(times) for times in zip(*pairs, strict=True))
    ratios = sorted(ours / theirs for ours, theirs in pairs)
    report("Share of the baseline's time", f"{game / baseline:.2f}", "at most 0.5")
    report("  over the interleaved pairs", f"{ratios[0]:.2f}-{ratios[-1]:.2f}")
    report("  median of the game", f"{game:.0f} ms")
    report("  median of the baseline", f"{baseline:.0f} ms")
    report("The first return, with no compiled code kept yet", f"{second_visit / baseline:.2f}")


def _time_both(stage: Stage, linger_ms: int) -> tuple[float, float]:
    game = _time(stage, f"{stage.game}?speed=instant", "your-turn", linger_ms)
    return game, _time(stage, stage.baseline, "started", linger_ms)


def _time(stage: Stage, url: str, state: str, linger_ms: int) -> float:
    with stage.visit(url, state) as page:
        page.wait_for_timeout(linger_ms)
        return float(page.evaluate("state => probe.reached[state]", state))
