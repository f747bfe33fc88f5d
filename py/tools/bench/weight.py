"""All that a first visit downloads, service worker included, with each file gzipped."""

import gzip
from collections import Counter
from http import HTTPStatus
from pathlib import PurePosixPath

from tools.bench.stage import Stage, open_stage, report

_PARTS = {
    "pyodide.wasm": "interpreter",
    "pyodide.js": "Pyodide's script",
    "library.bin": "standard library",
    "game.bin": "the game's code",
}


def run(_full: bool) -> None:
    with open_stage() as stage:
        stage.install_game()
        game = _downloaded(stage)
        with stage.visit(stage.baseline, "started"):
            baseline = _downloaded(stage)
    report("The game", _megabytes(game.total()), "at most 5.4 MB")
    for part, size in game.most_common():
        report(f"  {part}", _megabytes(size))
    report("The baseline", _megabytes(baseline.total()))


def _downloaded(stage: Stage) -> Counter[str]:
    """The bytes that the host has sent since last asked. A file sent twice counts twice."""
    sizes: Counter[str] = Counter()
    for path, status in stage.host.log:
        if status == HTTPStatus.OK:
            file = PurePosixPath(path)
            part = _PARTS.get(file.stem.rpartition("-")[0] + file.suffix, "page, art and the rest")
            sizes[part] += len(gzip.compress(b"".join(stage.host.reply(path).body), 6))
    stage.host.log.clear()
    return sizes


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.2f} MB"
