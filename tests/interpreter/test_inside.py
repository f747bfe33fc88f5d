"""The tests of the engine, the players and the readers pass inside the interpreter that ships."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.interpreter.whole_matches import MATCHES, begun, story
from tests.positions import finished
from tools.build.archives import trimmed_library
from tools.build.imports import library_imports
from tools.build.runtime import library_sources, runtime
from tools.build.sources import page_sources
from tools.project import ROOT, SOURCES

pytestmark = pytest.mark.packaging

READERS = [
    *(f"features/{name}" for name in ("backup", "challenge", "daily", "rulebook", "statistics")),
    *(f"play/test_{name}.py" for name in ("links", "preferences", "released_saves")),
    "shell/test_address.py",
]
START_A_PROCESS = "test_the_simple_levels_do_not_load_it"


def run_inside(*selection):
    sources = {it.relative_to(SOURCES).as_posix(): it.read_text("utf-8") for it in page_sources()}
    folders = {
        "project": ROOT,
        "library": library_sources().parent,
        "packages": Path(pytest.__file__).resolve().parents[1],
    }
    job = {"runtime": runtime(), "library": trimmed_library(library_imports(sources))}
    job |= {"folders": folders, "selection": selection}
    command = ["node", Path(__file__).with_name("run.mjs"), json.dumps(job, default=str)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize("suites", [["engine"], ["players"], READERS], ids=lambda it: it[0])
def test_the_tests_pass(suites):
    result = run_inside("-k", f"not ({START_A_PROCESS})", *(f"tests/{name}" for name in suites))
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.search(r"^\d{3,} passed(, \d deselected)? in ", result.stdout, re.MULTILINE)


def test_whole_matches_are_the_very_ones_that_cpython_plays():
    result = run_inside("--capture=no", "tests/interpreter/whole_matches.py")
    assert result.returncode == 0, result.stdout + result.stderr
    assert [it for it in MATCHES if story(finished(begun(*it))) not in result.stdout] == []


def test_a_test_that_needs_more_than_the_page_has_fails():
    result = run_inside("tests/interpreter/beyond_the_page.py")
    assert result.returncode == 1
    assert "\n3 failed in " in result.stdout
