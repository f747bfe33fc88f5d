"""Real WebRTC. Each test here is handed to a pytest of its own, in a new network namespace."""

import subprocess
import sys

import pytest

from tests.browser.conftest import CONTEXT_DEFAULTS, SHORT_LIVED, UNPAINTED, Watch, skip_for_lack
from tools import namespace
from tools.phones import open_home
from tools.project import ROOT

_SHOWN = """() => [
    document.body.dataset.state,
    (document.querySelector("dialog[open]") ?? document.body).innerText,
]"""


@pytest.fixture
def home(site_files):
    if not namespace.is_inside():
        yield None  # The test's body does not run here.
        return
    with open_home(site_files) as home:
        yield home


@pytest.fixture
def new_phone(home, request):
    """Its page must stay clean, as any other. Only one that is `painted` can be photographed."""
    watch, pages = Watch(), []

    def switch_on(*, painted=False, **options):
        flags = SHORT_LIVED if painted else [*SHORT_LIVED, UNPAINTED]
        phone = home.phone(*flags, **CONTEXT_DEFAULTS | options)
        watch.follow(phone.page.context)
        pages.append(phone.page)
        return phone

    yield switch_on
    for page in pages:  # Shown only if the test failed.
        if not page.is_closed():
            print(page.evaluate(_SHOWN))  # noqa: T201
    watch.check(request.node)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if namespace.is_inside():
        return None
    if reason := namespace.obstacle():
        skip_for_lack(reason)
    options = "--quiet", "--tb=short", "-p", "no:cacheprovider"
    command = namespace.enclosed(sys.executable, "-m", "pytest", *options, pyfuncitem.nodeid)
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if run.returncode:
        pytest.fail(run.stdout + run.stderr, pytrace=False)
    if "1 passed" not in run.stdout:
        skipped = (line for line in run.stdout.splitlines() if line.startswith("SKIPPED"))
        skip_for_lack(next(skipped, run.stdout))
    return True
