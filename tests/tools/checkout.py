"""A copy of the project that a test may change and build."""

import shutil
import subprocess
import sys

from tools.project import ROOT, WORK

_SOURCES = ["py", "requirements", "static"]
# A machine that differs in all that could leak into a build.
ELSEWHERE = {"TZ": "Pacific/Auckland", "LC_ALL": "C", "PYTHONHASHSEED": "7"}


def copy_checkout(folder):
    """What a clone would hold, less the tests and the manual."""
    for name in _SOURCES:
        ignored = shutil.ignore_patterns("__pycache__", "*.mo")
        shutil.copytree(ROOT / name, folder / name, ignore=ignored)
    for path in ROOT.iterdir():
        if path.is_file() and path.name not in (".git", "dist.zip"):
            shutil.copy(path, folder)
    return folder


def lend_tools(folder):
    """Spare a copy the installing and the slow steps of its build."""
    for name in (".venv", "node_modules"):
        (folder / name).symlink_to(ROOT / name)
    (WORK / "cache").mkdir(parents=True, exist_ok=True)
    (folder / ".build").mkdir()
    (folder / ".build" / "cache").symlink_to(WORK / "cache")
    return folder


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def build(folder, *arguments, **options):
    return run(sys.executable, folder / "build.py", *arguments, **options)


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")
