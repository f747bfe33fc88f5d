"""Phones on one Wi-Fi: a Chromium process each, with a camera, in `tools.namespace`."""

import io
import os
import signal
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps
from playwright.sync_api import BrowserType, Page, sync_playwright

from huit.engine.match import Match
from huit.engine.record import read_record
from huit.kit.storage import PREFIX
from tools import namespace
from tools.chromium import launch_options
from tools.files import scratch
from tools.host import Host

WIRETAP = Path(__file__).with_name("wiretap.js")
# With it, the address is as long as a usual one on GitHub Pages, and so are the invitations.
_FOLDER = "/huit-americain/"
_FRAME = 1280, 720
_FILM_HEADER = b"YUV4MPEG2 W%d H%d F5:1 Ip A1:1 C420jpeg\nFRAME\n" % _FRAME
_NO_COLOUR = b"\x80" * (_FRAME[0] * _FRAME[1] // 2)
_FLAGS = [
    "--no-proxy-server",
    "--use-fake-device-for-media-stream",
    "--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/",  # What Chrome means to forbid.
]
_SCREEN: dict[str, Any] = {"viewport": {"width": 390, "height": 844}}


def hook(name: str) -> str:
    return f"[data-testid={name}]"


class Screen:
    """A room, through the page's public hooks."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def stored(self, key: str) -> str | None:
        text: str | None = self.page.evaluate("key => localStorage.getItem(key)", PREFIX + key)
        return text

    @property
    def match(self) -> Match:
        return read_record(self.stored("game") or "")

    def wait_for_save(self, other_than: str | None) -> None:
        has_changed = "([key, before]) => localStorage.getItem(key) !== before"
        self.page.wait_for_function(has_changed, arg=[PREFIX + "game", other_than])

    def take_heard(self) -> list[str]:
        """What it has received since it was last asked."""
        return list(self.page.evaluate("() => wiretap.heard.splice(0)"))

    def invitation(self, other_than: str = "") -> str:
        return self._code("invitation", "data-link", other_than)

    def answer(self, name: str) -> str:
        """On a guest who has an invitation. Returns the reply."""
        self.page.fill(hook("guest-name"), name)
        self.page.click(hook("join"))
        return self._code("reply", "data-code")

    def paste(self, reply: str) -> None:
        self.page.fill(hook("reply-field"), reply)
        self.page.press(hook("reply-field"), "Enter")

    def wait_for_guests(self, count: int) -> None:
        are_there = "([guest, count]) => document.querySelectorAll(guest).length === count"
        self.page.wait_for_function(are_there, arg=[hook("guest"), count])

    def _code(self, name: str, attribute: str, other_than: str = "") -> str:
        shown = f'{hook(name)}[{attribute}]:not([{attribute}=""], [{attribute}="{other_than}"])'
        self.page.wait_for_selector(shown)
        return self.page.get_attribute(shown, attribute) or ""


class Phone(Screen):
    def __init__(self, page: Page, film: Path) -> None:
        super().__init__(page)
        page.add_init_script(path=WIRETAP)
        self._film = film
        film.touch()
        self.point_at(None)

    def allow_camera(self) -> None:
        """Until then it is refused, and the browser hides its address behind a `.local` name."""
        self.page.context.grant_permissions(["camera"])

    def point_at(self, screenshot: bytes | None) -> None:
        """What the camera sees from now on, open or not."""
        frame = Image.new("L", _FRAME, "grey")
        if screenshot:
            frame = ImageOps.pad(Image.open(io.BytesIO(screenshot)).convert("L"), _FRAME, color=128)
        with self._film.open("r+b") as film:  # In place: an open camera reads it at each frame.
            film.write(_FILM_HEADER + frame.tobytes() + _NO_COLOUR)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Every process of this browser stands still, as on a locked phone."""
        browser = self.page.context.browser
        assert browser
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        ids = [process["id"] for process in processes["processInfo"]]
        try:
            _signal(ids, signal.SIGSTOP)
            yield
        finally:
            _signal(ids, signal.SIGCONT)


class Home:
    def __init__(self, host: Host, site: str, chromium: BrowserType, stack: ExitStack) -> None:
        self.host = host
        self.site = site
        self._chromium = chromium
        self.stack = stack  # closed with the home

    def phone(self, *flags: str, **options: Any) -> Phone:
        """With more of Chromium's flags, and options for Playwright's `new_context`."""
        film = Path(self.stack.enter_context(scratch())) / "camera.y4m"
        own_flags = [
            f"--use-file-for-fake-video-capture={film}",
            # The camera and the service worker want HTTPS anywhere but on the loopback.
            f"--unsafely-treat-insecure-origin-as-secure={self.host.origin}",
        ]
        launch = launch_options(self._chromium, *_FLAGS, *own_flags, *flags)
        browser = self.stack.enter_context(self._chromium.launch(**launch))
        return Phone(browser.new_context(**_SCREEN | options).new_page(), film)


@contextmanager
def open_home(site_files: Mapping[str, bytes]) -> Iterator[Home]:
    namespace.require_inside()
    with Host(namespace.IPV4) as host, sync_playwright() as playwright, ExitStack() as stack:
        yield Home(host, host.publish(_FOLDER, site_files), playwright.chromium, stack)


def _signal(processes: list[int], number: int) -> None:
    for process in processes:
        with suppress(ProcessLookupError):  # A helper that has finished.
            os.kill(process, number)
