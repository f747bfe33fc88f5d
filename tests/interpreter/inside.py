"""Starts pytest inside the page's interpreter, on the page's own part of the library.

pytest needs more of the library, which comes last on the path. A package that ships is not added
to, so only the page's own codecs exist.
"""

import importlib
import os
import sys
from importlib.machinery import SourceFileLoader
from types import SimpleNamespace

REST_OF_LIBRARY = "/library/sources.zip"
# pytest imports these, to measure its report's lines and for what no test here asks of it.
LENT_TO_PYTEST = {
    "unicodedata": SimpleNamespace(
        category=lambda _: "", east_asian_width=lambda _: "", normalize=lambda _, text: text
    ),
    "decimal": SimpleNamespace(
        Decimal=type("Decimal", (float,), {"from_float": float}), FloatOperation=None
    ),
    "select": SimpleNamespace(select=None),
}
OPTIONS = ["--capture=sys", "--quiet", "--tb=short", "--color=no"]


def read_source(loader, path, read=SourceFileLoader.get_data):
    """iniconfig spells a character by its name, and the names are cut."""
    content = read(loader, path)
    return content.replace(rb"\N{BYTE ORDER MARK}", rb"\ufeff") if "iniconfig" in path else content


def run_tests(selection):
    sys.dont_write_bytecode = False
    sys.pycache_prefix = "/project/.build/bytecode"  # or each run would compile pytest again
    sys.path += [REST_OF_LIBRARY, "/packages", "/project"]
    importlib.__path__.append(f"{REST_OF_LIBRARY}/importlib")
    os.chdir("/project")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"

    SourceFileLoader.get_data = read_source
    sys.modules |= LENT_TO_PYTEST
    import pytest

    for name in LENT_TO_PYTEST:
        del sys.modules[name]

    sys.modules["asyncio"] = SimpleNamespace()  # unittest.mock imports it, and it needs sockets.
    from tests.interpreter import examples

    sys.modules |= {f"hypothesis{part}": examples for part in ("", ".strategies", ".stateful")}
    sys.modules["multiprocessing"] = SimpleNamespace()  # The arena plays its matches one by one.
    sys.modules["tools.build.catalogue"] = SimpleNamespace(compile_catalogue=list)  # Done outside.
    left_out = [
        f"-pno:{plugin}" for plugin in ("cacheprovider", "debugging", "faulthandler", "junitxml")
    ]
    return int(pytest.main([*OPTIONS, *left_out, *selection]))
