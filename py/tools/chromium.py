"""Find Chromium for the tests, the benchmarks and the screenshots."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserType

from tools.project import BuildError

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
_STAY_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def launch_options(chromium: BrowserType, *flags: str) -> dict[str, Any]:
    return {"executable_path": _executable(chromium), "args": [*_STAY_OFFLINE, *flags]}


def _executable(chromium: BrowserType) -> str:
    """$CHROMIUM, else an installed one, else Playwright's own download."""
    for name in (os.environ.get("CHROMIUM", ""), *_NAMES, _MAC_CHROME):
        if path := shutil.which(name):
            return path
    if not Path(chromium.executable_path).exists():
        download = [sys.executable, "-m", "playwright", "install", "chromium", "--no-shell"]
        if subprocess.run(download, capture_output=True, check=False).returncode:
            raise BuildError("install Chromium (Debian: chromium), or set CHROMIUM to its path.")
    return chromium.executable_path
