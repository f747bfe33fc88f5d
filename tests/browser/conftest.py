"""The built site, and a Chromium page that must stay clean.

pytest-playwright's own fixtures and markers apply. For a phone, for instance:

    @pytest.mark.browser_context_args(viewport={"width": 390, "height": 844}, has_touch=True)

Pages are laid out but not painted. A test that takes a screenshot uses the fixture `painted`.
"""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Game
from tools.build.site import assemble
from tools.chromium import launch_options
from tools.host import Host
from tools.project import BuildError

# Only ever reached by a test that fails, so it can be generous to a busy machine.
PATIENCE_MS = 45_000
expect.set_options(timeout=PATIENCE_MS)

# Without a worker, a test does not pay for storing the site, nor see the notice that says so.
CONTEXT_DEFAULTS = {"service_workers": "block", "locale": "en-GB"}

# Each test opens a new window and a new interpreter, and lives for a few seconds. Chromium would
# spend a quarter of that on the window's address bar, and on optimising the interpreter.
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


@pytest.fixture
def new_context(new_context, request):
    """Every page of every context fails the test if it logs an error or leaves its origin."""
    errors, strays = [], []
    marker = request.node.get_closest_marker("browser_context_args")
    chosen = marker.kwargs if marker else {}
    defaults = {name: value for name, value in CONTEXT_DEFAULTS.items() if name not in chosen}

    def note_console(message):
        # The text file on which `Game.store` stands names no icon, so the browser guesses one.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            errors.append(f"{message.text} ({message.location['url']})")

    def note_request(sent):
        target = urlsplit(sent.url)
        home = urlsplit(sent.headers.get("referer", sent.url))
        is_local = target.hostname in ("127.0.0.1", "localhost")
        if target.hostname and not (is_local and target.netloc == home.netloc):
            strays.append(sent.url)

    def watched_context(**options):
        if "painted" in request.fixturenames:
            context = request.getfixturevalue("painted").new_context(**defaults | chosen | options)
        else:
            context = new_context(**defaults | options)
            context.on("page", _refuse_screenshots)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_console)
        context.on("weberror", lambda event: errors.append(event.error.stack or str(event.error)))
        context.on("request", note_request)
        return context

    yield watched_context
    assert not strays, f"Requests to another origin: {strays}"
    if not request.node.get_closest_marker("expects_errors"):
        assert not errors, "The page logged errors:\n" + "\n".join(errors)


@pytest.fixture
def game(page, site):
    return Game(page, site)
