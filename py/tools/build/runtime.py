"""Pyodide, less what the game does not use. See "What makes it fast" in docs/performance.md."""

import shutil
import zipfile
from pathlib import Path

from tools.build import patches
from tools.build.nodejs import SCRIPTS, run_script
from tools.files import cached, digest, zipped
from tools.project import NODE_MODULES, PYODIDE

_BINARYEN = NODE_MODULES / "binaryen"


def runtime() -> Path:
    """A folder with the interpreter and its scripts, laid out like Pyodide's own."""

    def make(folder: Path) -> None:
        run_script("unlink.mjs", {"stock": PYODIDE, "out": folder})
        for name in ("pyodide.mjs", "pyodide-lock.json"):
            shutil.copy(PYODIDE / name, folder)

    recipe = (Path(__file__), SCRIPTS / "unlink.mjs", _BINARYEN / "package.json")
    return cached("runtime", digest(*recipe, PYODIDE / "package.json"), make)


def library_sources() -> Path:
    """A zip of the whole library, patched, from which the page's part of it is taken."""

    def make(folder: Path) -> None:
        with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
            files = {name: stock.read(name) for name in stock.namelist()}
        (folder / "sources.zip").write_bytes(zipped(patches.patched(files), compress=False))

    key = digest(Path(__file__), Path(patches.__file__), PYODIDE / "package.json")
    return cached("sources", key, make) / "sources.zip"
