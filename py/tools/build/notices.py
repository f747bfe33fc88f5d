"""notices.txt: whose work the site carries, where its source is, and on what terms."""

import json
from pathlib import Path
from typing import NamedTuple

from tools.build.runtime import CHANGES
from tools.project import NODE_MODULES, ROOT, STATIC

_LICENSES = STATIC / "licenses"
# The MPL (3.2) wants the source of our changes to Pyodide within reach of whoever gets the site.
_PYODIDE_CHANGES = [Path(__file__).with_name("patches.py"), *CHANGES]


class Work(NamedTuple):
    title: str
    remarks: str
    files: list[Path]  # Quoted in full.


def _version(package: str) -> str:
    description = (NODE_MODULES / package / "package.json").read_text(encoding="utf-8")
    return str(json.loads(description)["version"])


def _works() -> list[Work]:
    pyodide = _version("pyodide")
    return [
        Work(
            f"Pyodide {pyodide} (MPL-2.0)",
            "Runs Python in the page. Its scripts are bundled, its modules precompiled, and what\n"
            "the game does not use is taken out. The source of these changes ends this file.\n"
            f"Source: https://github.com/pyodide/pyodide/tree/{pyodide}",
            [_LICENSES / "pyodide.txt"],
        ),
        Work(
            "hiwire (MPL-2.0)",
            "Holds JavaScript's objects for Python, inside Pyodide. Its licence is the one above.\n"
            "Source: https://github.com/pyodide/hiwire, at the commit that Pyodide's\n"
            "cpython/Makefile names.",
            [],
        ),
        Work(
            "error-stack-parser and stackframe (MIT)",
            "Read JavaScript's stack traces, inside Pyodide.\n"
            "Source: https://github.com/stacktracejs/error-stack-parser\n"
            "and https://github.com/stacktracejs/stackframe",
            [_LICENSES / "error-stack-parser.txt"],
        ),
        Work(
            "CPython (PSF-2.0)",
            "The interpreter inside Pyodide, and part of its standard library, precompiled, with\n"
            "some built-in modules taken out, and some imports removed from hashlib\n"
            "and traceback.\n"
            "Source: https://github.com/python/cpython",
            [_LICENSES / "cpython.txt"],
        ),
        Work(
            "Libraries inside the interpreter",
            "Parts of CPython and of Pyodide's toolchain that have their own terms.",
            [_LICENSES / "bundled.txt"],
        ),
        Work(
            f"SVG-cards {_version('svg-cards')} (LGPL-2.1)",
            "The court figures, by David Bellot and Huub de Beer: cut out of their cards and\n"
            "redrawn. Each is a separate SVG file under assets/, which says what was changed and\n"
            "can be replaced.\n"
            "Source: https://github.com/htdebeer/SVG-cards",
            [NODE_MODULES / "svg-cards" / "LICENSE"],
        ),
        Work(
            "Fluent Emoji (MIT)",
            "The animals that people choose as their faces, by Microsoft Corporation.\n"
            "Source: https://github.com/microsoft/fluentui-emoji",
            [_LICENSES / "fluent-emoji.txt"],
        ),
        Work(
            "Nunito (OFL-1.1)",
            "The typeface.\nSource: https://github.com/googlefonts/nunito",
            [NODE_MODULES / "@fontsource" / "nunito" / "LICENSE"],
        ),
        Work(
            f"Workbox {_version('workbox-core')} (MIT)",
            "Keeps the game for offline use.\nSource: https://github.com/GoogleChrome/workbox",
            [NODE_MODULES / "workbox-core" / "LICENSE"],
        ),
        Work(
            f"qr {_version('qr')} (MIT or Apache-2.0)",
            "Draws and reads a room's QR codes. It has code inspired by ZXing (Apache-2.0).\n"
            "QR Code is a registered trademark of DENSO WAVE INCORPORATED.\n"
            "Source: https://github.com/paulmillr/qr",
            [NODE_MODULES / "qr" / name for name in ("LICENSE-MIT", "LICENSE")],
        ),
        *(
            Work(
                f"Our changes to Pyodide: {path.relative_to(ROOT).as_posix()} (MPL-2.0)",
                f"The build applies this to the npm package pyodide {pyodide}.",
                [path],
            )
            for path in _PYODIDE_CHANGES
        ),
    ]


def notices() -> str:
    works = _works()
    contents = "\n".join(f"- {work.title}" for work in works)
    parts = [f"Huit américain: third-party notices\n\n{contents}"]
    for title, remarks, files in works:
        quoted = (path.read_text(encoding="utf-8").strip("\n") for path in files)
        parts.append("\n\n".join([f"{'=' * 79}\n{title}\n{'=' * 79}", remarks, *quoted]))
    # The mark tells a browser that this is UTF-8 when the host does not.
    return "\N{BYTE ORDER MARK}" + "\n\n\n".join(parts) + "\n"
