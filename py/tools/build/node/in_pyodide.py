"""The build steps that run inside Pyodide, under Node. They write their files into /job.

This imports only what Pyodide has loaded anyway, so that it adds nothing to the library.
"""

import ast
import importlib
import importlib.util
import marshal
import os
import sys
import zipimport
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from types import CodeType
from typing import Any

# Reached through a name in a string or from C, where no search for imports can see them.
HIDDEN = [
    *("codeop", "linecache", "textwrap", "tokenize", "warnings"),  # See patches.py.
    *(f"encodings.{codec}" for codec in ("ascii", "cp437", "latin_1", "unicode_escape")),
    *(f"encodings.utf_{form}" for form in ("8_sig", "16", "16_be", "16_le")),
    *(f"encodings.utf_{form}" for form in ("32", "32_be", "32_le")),
]
# Library functions import these, but only for what a page cannot do: run a command line or a
# self-test, start a process, read the system's locale, explain a typo in source code, list a
# package's modules, or check an object against a protocol.
NEVER_REACHED = {
    "argparse",
    "difflib",
    "doctest",
    "getopt",
    "inspect",
    "locale",
    "statistics",
    "subprocess",
}


def import_all(wanted: list[str]) -> None:
    for entry in wanted:
        module, _, name = entry.partition(":")
        try:
            loaded = importlib.import_module(module)
            if name and not hasattr(loaded, name):
                importlib.import_module(f"{module}.{name}")
        except ImportError as error:
            message = f"the page needs {entry.replace(':', '.')}, which Pyodide lacks ({error})."
            raise ImportError(message) from None


class _Removed:
    """Asked last, so only about what is missing. No `except ImportError` hides its answer."""

    def __init__(self, modules: list[str]) -> None:
        self._modules = modules

    def find_spec(self, name: str, *_where: object) -> None:
        if name in self._modules:
            raise RuntimeError(f"the page may import {name}, which cuts.py takes out.")


def trim_library(job: dict[str, list[str]]) -> None:
    """Compile the modules that Pyodide starts with, those wanted, and all that they import."""
    wanted = job["wanted"]
    sys.meta_path.append(_Removed(job["removed"]))
    archive = next(path for path in sys.path if path.endswith(".zip"))
    stock = zipimport.zipimporter(archive)

    def source_of(module: str) -> str | None:
        origin = getattr(getattr(sys.modules[module], "__spec__", None), "origin", None) or ""
        return origin.removeprefix(f"{archive}/") if origin.startswith(archive) else None

    import_all(wanted + HIDDEN)
    for module in {"traceback", *(entry.partition(":")[0] for entry in wanted)}:
        if path := source_of(module):
            for lazy in _lazy_imports(stock.get_data(path)):
                with suppress(ImportError):  # Those of other systems.
                    importlib.import_module(lazy)
    for path in filter(None, map(source_of, list(sys.modules))):
        _write_bytecode(path, stock.get_data(path))


def _lazy_imports(source: bytes) -> Iterator[str]:
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef):
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from {alias.name for alias in node.names} - NEVER_REACHED
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    yield from {node.module} - NEVER_REACHED


def compile_game(job: dict[str, Any]) -> None:
    """Runs on the trimmed library, which proves that it starts and has what the game imports."""
    import_all(job["wanted"])
    for path, source in job["sources"].items():
        _write_bytecode(path, _without_types(ast.parse(source)))


def _without_types(tree: ast.Module) -> ast.Module:
    """Python compiles each function's annotations into a second function, which nobody calls."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef():
                node.returns = None
            case ast.arg():
                node.annotation = None
            case ast.AnnAssign():  # It may declare a field, so it stays.
                node.annotation = ast.copy_location(ast.Name("object", ast.Load()), node)
    return tree


def _without_columns(code: CodeType) -> CodeType:
    """A traceback keeps its lines. The columns served only to underline a source that is not there.

    The format is in CPython's InternalDocs/code_objects.md.
    """
    table, last = bytearray(), code.co_firstlineno
    for line, runs in groupby(code.co_lines(), key=lambda run: run[2]):
        units = sum(end - start for start, end, _line in runs) // 2
        for done in range(0, units, 8):
            table.append(0x80 | (15 if line is None else 13) << 3 | min(units - done, 8) - 1)
            if line is not None:
                table += _signed_varint(line - last)
                last = line
    inner = (_without_columns(it) if isinstance(it, CodeType) else it for it in code.co_consts)
    return code.replace(co_linetable=bytes(table), co_consts=tuple(inner))


def _signed_varint(number: int) -> bytes:
    value, groups = abs(number) << 1 | (number < 0), bytearray()
    while value >= 64:
        groups.append(64 | value & 63)
        value >>= 6
    return bytes([*groups, value])


def _write_bytecode(path: str, source: bytes | ast.Module) -> None:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)  # No docstrings.
    # The header of PEP 552 that says: do not look for a source to compare with.
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    os.makedirs(f"/job/{path.rpartition('/')[0]}", exist_ok=True)
    with open(f"/job/{path}c", "wb") as target:
        target.write(header + marshal.dumps(_without_columns(code)))
