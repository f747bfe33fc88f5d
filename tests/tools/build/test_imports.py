"""Finding what the page's code imports."""

import pytest

from tools.build.imports import library_imports
from tools.project import BuildError


def needs(source, b="x = 1"):
    return library_imports({"game/__init__.py": "", "game/a.py": source, "game/b.py": b})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import json, os.path", ["json", "os.path"]),
        ("def f():\n    from html import parser", ["html:parser"]),
        ("importlib.import_module('csv')", ["csv"]),
        ("if TYPE_CHECKING:\n    import decimal\nelse:\n    import re", ["re"]),
        ("import js\nfrom pyodide.ffi import to_js", ["pyodide.ffi:to_js"]),
        ("from game import b\nfrom .b import x", []),
    ],
)
def test_imports_are_found_wherever_they_would_run(source, expected):
    assert needs(source) == expected


@pytest.mark.parametrize("source", ["import game.c", "from game import c", "from . import c"])
def test_a_missing_module_of_the_game_is_named(source):
    with pytest.raises(BuildError, match=r"game/a\.py imports game\.c"):
        needs(source)


@pytest.mark.parametrize(
    "b",
    [
        "deal: int = 1",
        "cut, deal = 1, 2",
        "def deal(): pass",
        "class deal: pass",
        "from game import a as deal",
        "try:\n    pass\nfinally:\n    deal = 1",
    ],
)
def test_a_name_that_a_module_defines_can_be_imported(b):
    assert needs("from game.b import deal", b) == []


@pytest.mark.parametrize(
    "b",
    [
        "redeal = 1",
        "# deal",
        "deal: int",
        "def cut(deal):\n    deal = 1",
        "class Pack:\n    def deal(self): pass",
        "cards = [deal for deal in ()]",
        "from game import a as cut\ncut.deal = 1",
        "if TYPE_CHECKING:\n    from game import a as deal",
    ],
)
def test_a_name_that_a_module_only_mentions_cannot(b):
    with pytest.raises(BuildError, match=r"game/a\.py imports game\.b\.deal"):
        needs("from game.b import deal", b)


def test_a_syntax_error_is_placed():
    with pytest.raises(BuildError, match=r"game/a\.py, line 2"):
        needs("\ndef")
