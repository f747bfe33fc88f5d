"""notices.txt gives what the licences of the site's parts ask for."""

from pathlib import Path

import pytest

from tools.build import patches
from tools.build.notices import notices
from tools.build.runtime import CHANGES


@pytest.mark.parametrize(
    ("work", "terms"),
    [
        ("Pyodide", "Mozilla Public License Version 2.0"),
        ("hiwire", "https://github.com/pyodide/hiwire"),
        ("error-stack-parser", "Copyright (c) 2017 Eric Wendelin"),
        ("CPython", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("SVG-cards", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("Fluent Emoji", "Copyright (c) Microsoft Corporation"),
        ("Nunito", "SIL OPEN FONT LICENSE"),
        ("Workbox", "Google LLC"),
        ("qr", "Paul Miller"),
    ],
)
def test_each_work_is_listed_with_its_terms(work, terms):
    assert f"\n- {work} " in notices()
    assert terms in notices()


@pytest.mark.parametrize(
    ("part", "holder"), [("uvloop", "MagicStack Inc."), ("mimalloc", "Daan Leijen")]
)
def test_what_cpython_carries_is_credited(part, holder):
    assert part in notices()
    assert holder in notices()


@pytest.mark.parametrize("source", [Path(patches.__file__), *CHANGES])
def test_our_changes_to_pyodide_are_given_in_full(source):
    assert source.read_text(encoding="utf-8") in notices()
