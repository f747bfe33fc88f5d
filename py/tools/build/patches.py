"""Edits to Pyodide's library, which cut work that its start pays for and the game never uses.

None changes what a module does for the game. An edit that no longer applies stops the build.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tools.project import BuildError


class Patch(NamedTuple):
    path: str
    pattern: str
    replacement: str


def _defer(path: str, module: str) -> list[Patch]:
    """Import a module where it is used, rather than at the top."""
    return [
        Patch(path, rf"^import {module}\n", "\n"),
        Patch(path, rf"\b{module}\.(?=\w)", f"__import__({module!r})."),
    ]


def _replace(path: str, source: str) -> Patch:
    return Patch(path, r"(?s)\A.*", source)


_FOR_TRACEBACKS = ("codeop", "linecache", "textwrap", "tokenize", "warnings")
_NO_PACKAGES = """
from collections import UserString
from site import getsitepackages

SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")

def init_loaded_packages():
    pass
"""
# Of asyncio, the game needs only the future that Pyodide makes of a promise. Pyodide's C code takes
# this module for asyncio, and for inspect, of which it asks one question.
_PROMISES = """
import sys

class Future:
    def __init__(self):
        self._callbacks, self._outcome = [], None

    def done(self):
        return self._outcome is not None

    def exception(self):
        return self._outcome[1]

    def result(self):
        if self.exception():
            raise self.exception()
        return self._outcome[0]

    def set_result(self, value):
        self._settle(value, None)

    def set_exception(self, error):
        if not self._callbacks:
            sys.excepthook(type(error), error, error.__traceback__)
        self._settle(None, error)

    def add_done_callback(self, callback):
        self._callbacks.append(callback)
        if self.done():
            self._settle(*self._outcome)

    def _settle(self, *outcome):
        from pyodide.ffi import create_once_callable
        from pyodide_js._api import scheduleCallback

        callbacks, self._callbacks, self._outcome = self._callbacks, [], outcome
        for callback in callbacks:
            scheduleCallback(create_once_callable(lambda it=callback: it(self)), 0)

create_future = Future

def get_event_loop():
    return sys.modules[__name__]

def iscoroutinefunction(function):
    return False
"""
_NO_EVENT_LOOP = """
import sys

del sys.modules["asyncio"], sys.modules["inspect"]
"""
# Pyodide's own version goes through the tokenizer, and can await.
_EVAL_CODE = """
import ast
from importlib import import_module as pyimport_impl

def eval_code(source, globals=None):
    globals = {} if globals is None else globals
    if source[:1].isspace():
        source = __import__("textwrap").dedent(source)
    tree = ast.parse(source, "<exec>")
    last = tree.body.pop().value if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<exec>", "exec"), globals)
    return last and eval(compile(ast.Expression(last), "<exec>", "eval"), globals)
"""
# That of `(*args, **kwargs)`, which Pyodide works out with inspect. The game binds no other.
_ONE_SIGNATURE = """
from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default

no_default = object()
default_signature = JsFuncSignature(
    lambda *args, **kwargs: None, False, 0, (), (), py2js_default, (), (), (), py2js_default,
    js2py_default_call_result,
)
"""
_NO_COLOURS = """
class _NoColours:
    def __getattr__(self, part):
        return ""
"""
# namedtuple() compiles a constructor for each class. These need only their arguments' names.
_ARGUMENTS = ["".join(f"a{place}," for place in range(count)) for count in range(20)]
_CONSTRUCTORS = ",".join(f"lambda _cls, {it}: _tuple_new(_cls, ({it}))" for it in _ARGUMENTS)
_NO_COMPILING = f"""
    if num_fields < {len(_ARGUMENTS)}:
        model = _CONSTRUCTORS[num_fields]
        __new__ = type(model)(model.__code__.replace(co_varnames=("_cls", *field_names)), namespace)
    else:
        __new__ = eval(code, namespace)
"""
# Python runs this as it starts. zipimport reads each module twice in a row: once just to learn its
# file's name, then to run it. And it opens the archive each time, though ours are not compressed.
_SITECUSTOMIZE = """
import sys
import zipimport

import _promises

sys.modules["asyncio"] = sys.modules["inspect"] = _promises  # until pyodide is imported

def read_once(importer, name, read=zipimport._get_module_code, last={}):
    if (importer, name) not in last:
        last.clear()
        last[importer, name] = read(importer, name)
    return last[importer, name]

def cut_out(archive, entry, wholes={}):
    if archive not in wholes:
        with open(archive, "rb") as file:
            wholes[archive] = file.read()
    whole, size, header = wholes[archive], entry[2], entry[4]
    start = header + 30 + sum(memoryview(whole[header + 26 : header + 30]).cast("H"))
    return whole[start : start + size]

zipimport._get_module_code, zipimport._get_data = read_once, cut_out
"""

PATCHES = [
    _replace("pyodide/__init__.py", _NO_EVENT_LOOP),
    _replace("pyodide/code.py", "from _pyodide._base import eval_code"),
    _replace("_pyodide/_base.py", _EVAL_CODE),
    _replace("_pyodide/jsbind.py", _ONE_SIGNATURE),
    # The game installs no package, so it needs no zipfile, tempfile, shutil or pathlib.
    _replace("pyodide/_package_loader.py", _NO_PACKAGES),
    # Nobody calls help(), for which Pyodide works out the signature of each of its C methods.
    _replace("_pyodide/docstring.py", "def get_cmeth_docstring(func): return ''"),
    Patch("collections/__init__.py", r"^    __new__ = eval\(code, namespace\)$", _NO_COMPILING),
    Patch(
        "collections/__init__.py", r"^(?=def namedtuple)", f"_CONSTRUCTORS = [{_CONSTRUCTORS}]\n"
    ),
    # Its colours are dataclasses, which need inspect. The rest can wait for a traceback.
    Patch("traceback.py", r"^import _colorize$", _NO_COLOURS),
    Patch("traceback.py", r"_colorize\.get_theme\(.*\)\.traceback", "_NoColours()"),
    Patch("traceback.py", r"_colorize\.can_colorize\(.*\)", "False"),
    *(patch for module in _FOR_TRACEBACKS for patch in _defer("traceback.py", module)),
    # These would ask for modules that cuts.py takes out. The first only aligns some carets.
    Patch("traceback.py", r"^    import unicodedata$", "    return offset"),
    Patch("hashlib.py", r"(?s)(?<='sha512',)\s+'blake2b'.*?'shake_256'", ""),
    Patch("hashlib.py", r"import _(blake2|sha3)$", "raise ImportError"),
]


def patched(library: Mapping[str, bytes]) -> dict[str, bytes]:
    files = {
        **library,
        "sitecustomize.py": _SITECUSTOMIZE.encode(),
        "_promises.py": _PROMISES.encode(),
    }
    for path, pattern, replacement in PATCHES:
        source, count = re.subn(pattern, replacement, files[path].decode(), flags=re.MULTILINE)
        if not count:
            raise BuildError(f"Pyodide's {path} has changed: revise {pattern!r} in patches.py.")
        files[path] = source.encode()
    return files
