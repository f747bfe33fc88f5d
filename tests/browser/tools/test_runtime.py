"""The cut-down Python in the page still does all that the game may ask of it."""

import os

import pytest
from playwright.sync_api import expect

from tools.build.cuts import REMOVED_MODULES
from tools.build.imports import module_name
from tools.build.sources import page_sources
from tools.project import SOURCES, UNCUT


@pytest.fixture
def python(game):
    game.open(deal=1)
    run = "async (code) => (await huitBoot.python).runPython(code)"
    return lambda code: game.page.evaluate(run, code)


def test_every_module_of_the_game_can_be_imported(python):
    names = [module_name(path.relative_to(SOURCES).as_posix()) for path in page_sources()]
    imported = python(f"import importlib; len([importlib.import_module(n) for n in {names}])")
    assert imported == len(names)


@pytest.mark.skipif(UNCUT in os.environ, reason="nothing is removed")
def test_a_removed_module_is_missing_and_the_others_load(python):
    code = f"""
import sys
missing = []
for name in [*sys.builtin_module_names, *{REMOVED_MODULES}]:
    try:
        __import__(name)
    except ImportError:
        missing.append(name)
" ".join(missing)
"""
    assert python(code).split() == ["_asyncio", *REMOVED_MODULES]  # It needs asyncio itself.


def test_text_in_any_unicode_encoding_can_be_read(python):
    encodings = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
    code = f"import json; ''.join(json.loads('\"é\"'.encode(e)) for e in {encodings})"
    assert python(code) == "é" * len(encodings)


def test_a_traceback_can_be_written(python):
    code = """
import traceback
from huit.engine import record
try:
    try:
        record.read_record("{")
    except ValueError:
        record.read_recrod
except AttributeError as error:
    story = "".join(traceback.format_exception(error))
story
"""
    story = python(code)
    assert "huit/engine/record.py" in story
    assert "Did you mean: 'read_record'" in story


def test_promises_are_kept_and_broken(python, game):
    code = """
import js

def hear(future):
    error = future.exception()
    js.heard.push(error.message if error else future.result())
    if not error and js.heard.length < 3:
        future.add_done_callback(hear)  # once it is done

js.window.heard = js.Array.new()
js.Promise.resolve(21).add_done_callback(hear)
js.Promise.reject(js.Error.new("no")).add_done_callback(hear)
js.heard.length
"""
    assert python(code) == 0
    game.page.wait_for_function("() => heard.length === 3")
    assert game.page.evaluate("heard") == [21, "no", 21]


def test_the_start_leaves_alone_what_can_wait(python):
    loaded = python("import sys; ' '.join(sys.modules)").split()
    assert {"asyncio", "inspect", "textwrap", "tokenize"}.isdisjoint(loaded)


# No stack can be switched but through a function that this has made.
WATCH_STACKS = """
    const { promising } = WebAssembly;
    window.switchable = promising && [];
    WebAssembly.promising = (entry) => (switchable.push(entry.name), promising(entry));
"""


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_first_visit_never_switches_stacks(game):
    game.page.add_init_script(WATCH_STACKS)
    game.open(deal=1, speed="fast").choose_language("Français")
    expect(game.page.locator("html")).to_have_attribute("lang", "fr")
    assert game.page.evaluate("switchable") == []


def test_the_trimmed_script_serves_the_rare_paths(python):
    code = """
import js
from pyodide.ffi import create_proxy

def failure(action):
    try:
        action()
    except Exception as error:
        return type(error).__name__

def recurse():
    recurse()

grown = bytearray(200_000_000)
js.window.dead = dead = create_proxy(print)
dead.destroy()
actions = [
    lambda: js.JSON.parse("{"),
    lambda: js.Array.of(1).map(lambda *_: 1 / 0),
    lambda: js.Array.of(1).map(js.dead),
    recurse,
]
" ".join(map(failure, actions))
"""
    assert python(code) == "JsException ZeroDivisionError JsException RecursionError"
