"""The stylesheet, the scripts and the art, as files with a hash of their content in their name."""

import json
import shutil
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from huit.kit.faces import PORTRAITS
from tools.build.art import drawing
from tools.build.nodejs import SCRIPTS, run_script
from tools.build.runtime import runtime
from tools.files import cached, digest, read_tree, scratch
from tools.project import ROOT, STATIC

_LOCK = ROOT / "package-lock.json"


class Assets:
    """The files under assets/. A name is never reused, so they can be cached for ever."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Take a file in, and return its address from the page."""
        path = PurePosixPath(name)
        address = f"assets/{path.stem}-{digest(content)}{path.suffix}"
        self.files[address] = content
        return address


def drawn_art() -> Path:
    """A folder with courts/, faces/ and icons/."""
    drawings = read_tree(STATIC / "art")
    recipe = [SCRIPTS / "art.mjs", *sorted(Path(drawing.__file__).parent.glob("*.py"))]
    key = digest(_LOCK, *recipe, *PORTRAITS, *drawings, *drawings.values())
    return cached("art", key, drawing.build_art)


def bundle_stylesheet(assets: Assets) -> str:
    """Add main.css with the pictures and fonts that it uses, and return its address."""
    with scratch() as stage:
        shutil.copytree(STATIC / "css", stage / "css")
        shutil.copytree(STATIC / "art", stage / "art")
        for folder in ("courts", "faces"):
            shutil.copytree(drawn_art() / folder, stage / "art" / folder)
        shutil.copy(STATIC / "boot.css", stage)
        (stage / "main.css").write_text('@import "css/main.css"; @import "boot.css";')
        options = {
            "entryPoints": [str(stage / "main.css")],
            "outdir": str(stage / "out"),
            "loader": dict.fromkeys((".png", ".svg", ".webp", ".woff2"), "file"),
            "assetNames": "[name]-[hash]",
        }
        run_script("bundle.mjs", options)
        files = read_tree(stage / "out")
    address = assets.add("main.css", files.pop("main.css"))
    assets.files |= {f"assets/{name}": content for name, content in files.items()}
    return address


def bundle_script(entry: str, constants: Mapping[str, object]) -> bytes:
    """One of static/js as a classic script, with some of its global names replaced by values."""
    define = {name: json.dumps(value) for name, value in constants.items()}
    return _bundle(entry, {"format": "iife", "define": define})


def bundle_pyodide() -> bytes:
    """Pyodide's two scripts as one module, named .js because some hosts do not know .mjs."""

    def make(folder: Path) -> None:
        alias = {"pyodide/pyodide.asm.mjs": runtime() / "pyodide.asm.mjs"}
        options = {"format": "esm", "alias": alias, "external": ["node:*", "ws"]}
        (folder / "pyodide.js").write_bytes(_bundle("pyodide.js", options))

    recipe = (_LOCK, Path(__file__), SCRIPTS / "bundle.mjs", STATIC / "js" / "pyodide.js")
    return (cached("script", digest(*recipe, runtime().name), make) / "pyodide.js").read_bytes()


def bundle_qr() -> bytes:
    return _bundle("qr.js", {"format": "esm"})


def deflated_interpreter() -> bytes:
    """See static/js/inflate.js."""
    wasm = runtime() / "pyodide.asm.wasm"

    def make(folder: Path) -> None:
        (folder / "deflated").write_bytes(zlib.compress(wasm.read_bytes(), 9))

    return (cached("interpreter", digest(Path(__file__), wasm), make) / "deflated").read_bytes()


def _bundle(entry: str, options: Mapping[str, object]) -> bytes:
    with scratch() as stage:
        output = stage / entry
        paths = {"entryPoints": [str(STATIC / "js" / entry)], "outfile": str(output)}
        run_script("bundle.mjs", {**paths, **options})
        return output.read_bytes()
