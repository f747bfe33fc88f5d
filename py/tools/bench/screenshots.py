"""`build.py screenshots`: real pictures of the built site, for the README and the manifest."""

import io
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tools.bench.stage import PROBE
from tools.build.site import assemble
from tools.chromium import launch_options
from tools.host import Host
from tools.project import ROOT, STATIC


class Shot(NamedTuple):
    name: str
    width: int
    height: int
    scale: float
    address: str
    turns: int  # played before the picture is taken


# The sizes of the first two are repeated in static/manifest.json.
_FOR_MANIFEST = [
    Shot("wide", 1280, 720, 1, "deal=8&players=4&lang=fr", 1),
    Shot("narrow", 390, 844, 2, "deal=8&players=3&lang=fr", 1),
]
_FOR_README = [
    Shot("screenshot", 1280, 800, 1.25, "deal=8&players=4&lang=en", 1),
    Shot("screenshot-phone", 390, 844, 1.5, "deal=4217&players=2&lang=fr", 1),
]
_PLAY_TURNS = """async (turns) => {
  await probe.reach("your-turn");
  for (let played = 0; played < turns || document.body.dataset.state !== "your-turn"; played++) {
    probe.nextControl().click();
    await probe.atRest();
  }
}"""


def take_screenshots() -> None:
    folders = {STATIC / "screenshots": _FOR_MANIFEST, ROOT / "docs": _FOR_README}
    with Host() as host, sync_playwright() as playwright:
        site = host.publish("/", assemble())
        browser = playwright.chromium.launch(**launch_options(playwright.chromium))
        for folder, shots in folders.items():
            folder.mkdir(exist_ok=True)
            for shot in shots:
                path = folder / f"{shot.name}.webp"
                _take(browser, site, shot).save(path, quality=82, method=6)
                print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


def _take(browser: Browser, site: str, shot: Shot) -> Image.Image:
    with browser.new_page(
        viewport={"width": shot.width, "height": shot.height},
        device_scale_factor=shot.scale,
        has_touch=shot.width < shot.height,
        service_workers="block",  # Its notice would be in the picture.
    ) as page:
        page.add_init_script(path=PROBE)
        page.goto(f"{site}?{shot.address}&speed=instant")
        page.evaluate(_PLAY_TURNS, shot.turns)
        page.wait_for_load_state("networkidle")
        return Image.open(io.BytesIO(page.screenshot(animations="disabled")))
