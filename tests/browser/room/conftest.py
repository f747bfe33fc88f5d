"""Real WebRTC. Each test here is handed to a pytest of its own, in a new network namespace."""

import subprocess
import sys

import pytest

from tests.browser.conftest import skip_for_lack
from tools import namespace
from tools.phones import open_home
from tools.project import ROOT


@pytest.fixture
def home(site_files):
    if not namespace.is_inside():
        yield None  # The test's body does not run here.
        return
    with open_home(site_files) as home:
        yield home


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
