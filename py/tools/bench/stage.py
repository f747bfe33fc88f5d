"""What the page's benchmarks share: the built site on a host, Chromium, and a way to report."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, sync_playwright

from huit.engine.match import Match
from huit.engine.record import write_record
from huit.kit.storage import PREFIX
from tools.build.site import assemble
from tools.chromium import launch_options
from tools.files import scratch
from tools.host import Host
from tools.project import PYODIDE

PROBE = Path(__file__).with_name("probe.js")
LINGER_MS = 6000  # for Chromium to finish optimising, in the background
_STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_BARE_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "started";
</script>"""
_FILL = """texts => {
  localStorage.clear();
  Object.entries(texts).forEach(([key, text]) => localStorage.setItem(key, text));
}"""
_IS_STORED = "([key, text]) => localStorage[key] === text"


class Stage(NamedTuple):
    host: Host
    profile: BrowserContext
    game: str
    baseline: str

    @contextmanager
    def visit(self, url: str, until: str = "your-turn") -> Iterator[Page]:
        """A new tab, once it has reached a `data-state`."""
        with self.profile.new_page() as page:
            page.goto(url, wait_until="commit")
            page.evaluate("state => probe.reach(state)", until)
            yield page

    def fill_storage(self, match: Match, others: Mapping[str, str] = {}) -> None:
        """Leave it only the match on the table and these texts, for the next tab to find."""
        key, record = PREFIX + "game", write_record(match)
        with self.profile.new_page() as page, self.profile.new_page() as witness:
            for each in (page, witness):
                each.goto(f"{self.game}notices.txt")
            page.evaluate(_FILL, {**others, key: record})
            # Another tab sees a write only later, and the match is written last.
            witness.wait_for_function(_IS_STORED, arg=[key, record])

    def install_game(self) -> None:
        """Make a first visit, and stay until the game is stored for offline use."""
        with self.visit(self.game) as page:
            wait_until_stored(page)

    def play_a_round(self) -> None:
        """Chromium keeps the interpreter's compiled code only once it has optimised enough of it.

        A start alone falls on either side of that amount. A round of play passes it.
        """
        with self.visit(f"{self.game}?speed=instant") as page:
            page.evaluate("() => probe.play(1).then(() => probe.nextControl().click())")
            page.wait_for_timeout(LINGER_MS)


@cache
def site_files() -> dict[str, bytes]:
    return assemble()


def baseline_files() -> dict[str, bytes]:
    """A bare page that only starts stock Pyodide."""
    return {"index.html": _BARE_PAGE} | {n: (PYODIDE / n).read_bytes() for n in _STOCK_FILES}


@contextmanager
def open_stage(width: int = 390, height: int = 844) -> Iterator[Stage]:
    """Chromium with a new profile on disk, so that its caches are the real ones."""
    with Host() as host, sync_playwright() as playwright, scratch() as folder:
        chromium = playwright.chromium
        with chromium.launch_persistent_context(
            folder, viewport={"width": width, "height": height}, **launch_options(chromium)
        ) as profile:
            profile.set_default_timeout(120_000)
            profile.add_init_script(path=PROBE)
            game = host.publish("/huit/", site_files())
            yield Stage(host, profile, game, host.publish("/stock/", baseline_files()))


def wait_until_stored(page: Page) -> None:
    page.wait_for_function("() => navigator.serviceWorker.controller")


def slow_down(page: Page, times: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def report(figure: str, value: str, remark: str = "") -> None:
    print(f"  {figure:<48}{value:>10}   {remark}".rstrip(), flush=True)
