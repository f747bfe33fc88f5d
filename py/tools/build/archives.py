"""The Python code of the page, precompiled: the part of the library that it uses, and the game."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tools.build import imports
from tools.build.cuts import REMOVED_MODULES
from tools.build.nodejs import SCRIPTS, run_script
from tools.build.runtime import library_sources, runtime
from tools.build.sources import page_sources
from tools.files import cached, digest, read_tree, scratch, zipped
from tools.project import PACKAGE, SOURCES

_RECIPE = (Path(__file__), SCRIPTS / "in_pyodide.mjs", SCRIPTS / "in_pyodide.py")


class Archives(NamedTuple):
    library: bytes
    game: bytes


def game_sources() -> dict[str, str]:
    return {_archive_name(path): path.read_text(encoding="utf-8") for path in page_sources()}


def build_archives() -> Archives:
    sources = game_sources()
    wanted = _wanted_by(sources)
    library = trimmed_library(wanted)

    def compile_game(folder: Path) -> None:
        _in_pyodide("compile_game", {"wanted": wanted, "sources": sources}, folder, library)

    key = digest(library.parent.name, json.dumps(sources))
    game = read_tree(cached("game", key, compile_game))
    game |= {_archive_name(path): path.read_bytes() for path in _player_data()}
    return Archives(library.with_suffix(".bin").read_bytes(), _pack(game))


def _wanted_by(sources: Mapping[str, str]) -> list[str]:
    def find(folder: Path) -> None:
        (folder / "wanted").write_text("\n".join(imports.library_imports(sources)))

    key = digest(Path(imports.__file__), json.dumps(sources))
    return (cached("imports", key, find) / "wanted").read_text().split()


def trimmed_library(wanted: list[str]) -> Path:
    """A zip of the library modules that these imports need, with its packed form beside it."""

    def trim(folder: Path) -> None:
        with scratch() as compiled:
            job = {"wanted": wanted, "removed": REMOVED_MODULES}
            _in_pyodide("trim_library", job, compiled, library_sources())
            modules = read_tree(compiled)
        (folder / "library.zip").write_bytes(zipped(modules, compress=False))
        (folder / "library.bin").write_bytes(_pack(modules))

    key = digest(*_RECIPE, runtime().name, library_sources().parent.name, *wanted)
    return cached("library", key, trim) / "library.zip"


def _pack(files: Mapping[str, bytes]) -> bytes:
    """A plain zip, deflated as a whole.

    That is smaller than deflating each file, needs no help from the host, and leaves the
    inflating to the browser, which does it faster than Python would.
    """
    return zlib.compress(zipped(files, compress=False), level=9)


def _player_data() -> list[Path]:
    files = (path for path in (PACKAGE / "players").rglob("[!.]*") if path.is_file())
    return [path for path in files if path.suffix not in (".py", ".pyc")]


def _archive_name(path: Path) -> str:
    return path.relative_to(SOURCES).as_posix()


def _in_pyodide(call: str, argument: object, folder: Path, library: Path) -> None:
    job = {"call": call, "argument": argument, "folder": folder, "library": library}
    run_script("in_pyodide.mjs", {**job, "runtime": runtime()})
