"""The built site, and a Chromium page that must stay clean.

pytest-playwright's own fixtures and markers apply. For a phone, for instance:

    @pytest.mark.browser_context_args(viewport={"width": 390, "height": 844}, has_touch=True)

Pages are laid out but not painted. A test that takes a screenshot uses the fixture `painted`.
Only the tests in `room/` may start WebRTC: any other replaces `RTCPeerConnection` with a stub.
"""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Game
from tests.browser.window import Window
from tools import namespace
from tools.build.site import assemble
from tools.chromium import launch_options
from tools.host import Host
from tools.project import BuildError

# Only ever reached by a test that fails, so it can be generous to a busy machine.
PATIENCE_MS = 45_000
expect.set_options(timeout=PATIENCE_MS)

# Without a worker, a test does not pay for storing the site, nor see the notice that says so.
CONTEXT_DEFAULTS = {"service_workers": "block", "locale": "en-GB"}

# Each test starts a new interpreter, which lives for a few seconds. Chromium would spend a quarter
# of that on the window's address bar, and on optimising the interpreter.
DISABLED_FEATURES = [
    *("WebUIOmniboxAimPopup", "WebUIOmniboxPopup", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's own, so it repeats what keeps Chromium steady and offline.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsUpgrades", "LensOverlay", "MediaRouter"),
    *("NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
]
SHORT_LIVED = [
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    "--js-flags=--liftoff-only --wasm-lazy-validation",
]
# With no memory for pixels, Chromium fills none in, which is a third of a test's work.
UNPAINTED = "--force-gpu-mem-available-mb=0"

_WEBRTC_REFUSED = "WebRTC outside a network namespace"
# It leaves a test's own stub alone, whichever of the two scripts runs first.
_REFUSE_WEBRTC = f"""for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) {{
    if (!String(window[name]).includes("[native code]")) continue;
    window[name] = function refused() {{
        console.error("{_WEBRTC_REFUSED}");
        throw new Error("{_WEBRTC_REFUSED}");
    }};
}}"""

# For `Game.set_fragment`.
_NOTE_TRAVERSALS = """{
    const go = history.go.bind(history);
    history.go = (steps) => { window.isTraversing = true; go(steps) };
    addEventListener("popstate", () => { window.isTraversing = false });
}"""


def skip_for_lack(reason):
    """A machine that is meant to run everything fails instead."""
    (pytest.fail if os.environ.get("REQUIRE_ALL_BROWSERS") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def site_files():
    """Every file of the built site, by name."""
    return assemble()


@pytest.fixture(scope="session")
def site(site_files):
    """The site's address, with its final slash. It is in a folder, as on most hosts."""
    with Host() as host:
        yield host.publish("/games/huit/", site_files)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_type):
    try:
        return {**browser_type_launch_args, **launch_options(browser_type, *SHORT_LIVED)}
    except BuildError as error:
        pytest.exit(str(error), returncode=1)


@pytest.fixture(scope="session")
def browser(launch_browser, browser_type_launch_args, pytestconfig):
    flags = [] if pytestconfig.getoption("--headed") else [UNPAINTED]
    with launch_browser(args=[*browser_type_launch_args["args"], *flags]) as browser:
        yield browser


@pytest.fixture
def painted(launch_browser):
    """A browser of the test's own, which paints its pages."""
    with launch_browser() as browser:
        yield browser


def _refuse_screenshots(page):
    page.screenshot = lambda **_: pytest.fail("This page is blank: use the fixture `painted`.")


def _chosen_options(request):
    marker = request.node.get_closest_marker("browser_context_args")
    return marker.kwargs if marker else {}


class Watch:
    """What a test's pages did wrong: errors logged, requests that left their origin, and WebRTC."""

    def __init__(self):
        self.errors, self.strays = [], []

    def follow(self, context):
        context.set_default_timeout(PATIENCE_MS)
        if not namespace.is_inside():
            context.add_init_script(_REFUSE_WEBRTC)
        context.add_init_script(_NOTE_TRAVERSALS)
        context.on("console", self._note_console)
        context.on("weberror", self._note_exception)
        context.on("request", self._note_request)
        return context

    def check(self, test):
        errors, strays, self.errors, self.strays = self.errors, self.strays, [], []
        assert not strays, f"Requests to another origin: {strays}"
        assert not any(_WEBRTC_REFUSED in error for error in errors), _WEBRTC_REFUSED
        if not test.get_closest_marker("expects_errors"):
            assert not errors, "The page logged errors:\n" + "\n".join(errors)

    def _note_console(self, message):
        # The text file on which `Game.store` stands names no icon, so the browser guesses one.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _note_exception(self, event):
        self.errors.append(event.error.stack or str(event.error))

    def _note_request(self, sent):
        target = urlsplit(sent.url)
        home = urlsplit(sent.headers.get("referer", sent.url))
        is_local = target.hostname in ("127.0.0.1", "localhost", namespace.IPV4)
        if target.hostname and not (is_local and target.netloc == home.netloc):
            self.strays.append(sent.url)


@pytest.fixture
def new_context(new_context, request):
    """Every page of every context fails the test if it logs an error or leaves its origin."""
    watch, chosen = Watch(), _chosen_options(request)
    defaults = {name: value for name, value in CONTEXT_DEFAULTS.items() if name not in chosen}

    def watched_context(**options):
        if "painted" in request.fixturenames:
            context = request.getfixturevalue("painted").new_context(**defaults | chosen | options)
        else:
            context = new_context(**defaults | options)
            context.on("page", _refuse_screenshots)
        return watch.follow(context)

    yield watched_context
    watch.check(request.node)


@pytest.fixture(scope="session")
def _spare_windows():
    """By their options. The browser closes them."""
    return {}


@pytest.fixture
def game(request, browser, site, _spare_windows):
    """In a window that an earlier test may have left, unless the start itself is under test."""
    needs_its_own = {"page", "context", "painted"} & {*request.fixturenames}
    if needs_its_own or request.path.parent.name in ("shell", "tools"):
        yield Game(request.getfixturevalue("page"), site)
        return
    options = CONTEXT_DEFAULTS | _chosen_options(request)
    watch, window = _spare_windows.pop(repr(options), (Watch(), None))
    if window is None:
        window = Window(watch.follow(browser.new_context(**options)))
        _refuse_screenshots(window.page)
    failures = request.session.testsfailed
    yield Game(window.page, site)
    if request.session.testsfailed == failures and window.is_unaltered:
        window.wipe(site)
        _spare_windows[repr(options)] = watch, window
    else:
        window.close()
    watch.check(request.node)
