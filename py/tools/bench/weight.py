"""What a first visit downloads before its first turn, and in all, service worker included."""

import time
from collections import Counter
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import NamedTuple

from tools.bench.line import gzipped
from tools.bench.stage import Stage, open_stage, report, wait_until_stored
from tools.host import Reply

_PARTS = {
    "interpreter": "interpreter",
    "pyodide": "Pyodide's script",
    "library": "standard library",
    "game": "the game",
    "language": "catalogues",
}
_FIRST_TURN = "() => (performance.timeOrigin + probe.reached['your-turn']) / 1000"


class _File(NamedTuple):
    path: str
    content: bytes
    asked_at: float


def run(_full: bool) -> None:
    asked_at: dict[str, float] = {}

    def note(path: str, reply: Reply) -> Reply:
        asked_at.setdefault(path, time.time())
        return reply

    with open_stage() as stage:
        stage.host.tamper = note
        # In French, since English has no catalogue to load.
        with stage.visit(f"{stage.game}?lang=fr") as page:
            first_turn = page.evaluate(_FIRST_TURN)
            wait_until_stored(page)
        game = _downloaded(stage, asked_at)
        with stage.visit(stage.baseline, "started"):
            baseline = _downloaded(stage, asked_at)
    early = [file for file in game if file.asked_at < first_turn]
    _report("Before the first turn, gzipped", early, "at most 2.7 MB")
    _report("All that is stored for offline use, gzipped", game, "at most 3.1 MB")
    report("The baseline, gzipped", _megabytes(_by_part(baseline).total()))


def _downloaded(stage: Stage, asked_at: dict[str, float]) -> list[_File]:
    """What the host has sent since last asked. A file sent twice counts twice."""
    paths = [path for path, status in stage.host.log if status == HTTPStatus.OK]
    stage.host.log.clear()
    return [_File(path, b"".join(stage.host.reply(path).body), asked_at[path]) for path in paths]


def _report(figure: str, files: Sequence[_File], target: str) -> None:
    sizes = _by_part(files)
    report(figure, _megabytes(sizes.total()), target)
    for part, size in sizes.most_common():
        report(f"  {part}", _megabytes(size))
    plain = sum(len(file.content) for file in files)
    report("  from a host that compresses nothing", _megabytes(plain))
    report("  that, over the gzipped figure", f"{plain / sizes.total():.2f}", "at most 1.3")


def _by_part(files: Sequence[_File]) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for file in files:
        stem = PurePosixPath(file.path).name.partition("-")[0]
        sizes[_PARTS.get(stem, "page, art and the rest")] += len(gzipped(file.content))
    return sizes


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.2f} MB"
