"""notices.txt: whose work the site carries, where its source is, and on what terms."""

import json
from pathlib import Path
from typing import NamedTuple

from tools.project import NODE_MODULES, STATIC

_LICENSES = STATIC / "licenses"


class Work(NamedTuple):
    title: str
    remarks: str
    license_file: Path


def _version(package: str) -> str:
    description = (NODE_MODULES / package / "package.json").read_text(encoding="utf-8")
    return str(json.loads(description)["version"])


def _works() -> list[Work]:
    pyodide = _version("pyodide")
    return [
        Work(
            f"Pyodide {pyodide} (MPL-2.0)",
            "Runs Python in the page. Its scripts are bundled, its modules precompiled, and what\n"
            "loads packages is taken out, by py/tools/runtime.py in the game's source.\n"
            f"Source: https://github.com/pyodide/pyodide/tree/{pyodide}",
            _LICENSES / "pyodide.txt",
        ),
        Work(
            "CPython (PSF-2.0)",
            "The interpreter inside Pyodide, and part of its standard library, precompiled, with\n"
            "some imports removed from asyncio, concurrent.futures and traceback.\n"
            "Source: https://github.com/python/cpython",
            _LICENSES / "cpython.txt",
        ),
        Work(
            "Libraries compiled into the interpreter",
            "Parts of CPython and of Pyodide's toolchain that have their own terms.",
            _LICENSES / "bundled.txt",
        ),
        Work(
            f"SVG-cards {_version('svg-cards')} (LGPL-2.1)",
            "The court figures, by David Bellot and Huub de Beer: cut out of their cards and\n"
            "minified. Each is a separate SVG file under assets/, which can be replaced.\n"
            "Source: https://github.com/htdebeer/SVG-cards",
            NODE_MODULES / "svg-cards" / "LICENSE",
        ),
        Work(
            "Nunito (OFL-1.1)",
            "The typeface.\nSource: https://github.com/googlefonts/nunito",
            NODE_MODULES / "@fontsource" / "nunito" / "LICENSE",
        ),
        Work(
            f"Workbox {_version('workbox-core')} (MIT)",
            "Keeps the game for offline use.\nSource: https://github.com/GoogleChrome/workbox",
            NODE_MODULES / "workbox-core" / "LICENSE",
        ),
    ]


def notices() -> str:
    works = _works()
    contents = "\n".join(f"- {work.title}" for work in works)
    parts = [f"Huit américain: third-party notices\n\n{contents}"]
    for title, remarks, license_file in works:
        terms = license_file.read_text(encoding="utf-8").strip("\n")
        parts.append(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{remarks}\n\n{terms}")
    # The mark tells a browser that this is UTF-8 when the host does not.
    return "\N{BYTE ORDER MARK}" + "\n\n\n".join(parts) + "\n"
