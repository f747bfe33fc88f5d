"""Put the static site together."""

import base64
import hashlib
import json
import zlib
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from huit.locale import LANGUAGES, SOURCE
from tools.build.archives import Archives, build_archives
from tools.build.bundles import (
    Assets,
    bundle_pyodide,
    bundle_qr,
    bundle_script,
    bundle_stylesheet,
    deflated_interpreter,
)
from tools.build.catalogue import compile_catalogue
from tools.build.manifest import make_manifests
from tools.build.notices import notices
from tools.build.page import fill_page, head, void_tag
from tools.build.runtime import runtime
from tools.files import digest, write_atomically
from tools.project import TEMPLATE, BuildError

WORKER = "sw.js"
_RELEASE_SLOT = "@release@"


def build_site(out: Path) -> dict[str, bytes]:
    """Write the site into a folder, in place of an earlier build, and return its files."""
    if out.exists() and not (out.is_dir() and ((out / WORKER).exists() or not any(out.iterdir()))):
        raise BuildError(f"{out} is not an earlier build: choose a new or an empty folder.")
    files = assemble()
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(out / name, content)
    for path in (out / "assets").glob("[!.]*"):
        if path.relative_to(out).as_posix() not in files:
            path.unlink(missing_ok=True)
    return files


def assemble() -> dict[str, bytes]:
    catalogues = compile_catalogue()
    assets, extras = Assets(), Assets()
    with ThreadPoolExecutor() as pool:
        archives = pool.submit(build_archives)
        stylesheet = bundle_stylesheet(assets)
        manifests, links = make_manifests(assets, extras)
        boot, interpreter = _add_boot_script(assets, catalogues, archives.result())
    fonts = [name for name in assets.files if name.endswith(".woff2")]
    links.append(void_tag("meta", name="release", content=_RELEASE_SLOT))
    page = fill_page(TEMPLATE.read_text(encoding="utf-8"), head(stylesheet, boot, fonts, links))

    unhashed = {**manifests, "notices.txt": notices().encode()}
    release = digest(page, *unhashed.values(), *assets.files)
    offline = assets.files | unhashed
    constants = {"RELEASE": release, "FILES": _precache_list(offline), "INTERPRETER": interpreter}
    worker = bundle_script("worker.js", constants)
    index = page.replace(_RELEASE_SLOT, release).encode()
    # The entry points come last, so that a server never shows them ahead of what they name.
    return {**offline, **extras.files, "index.html": index, WORKER: worker}


def _add_boot_script(
    assets: Assets, catalogues: list[Path], archives: Archives
) -> tuple[str, object]:
    """Add it with all that it downloads. Returns its address, and the interpreter's."""

    def download(name: str, content: bytes) -> dict[str, object]:
        return {"url": assets.add(name, content), "size": len(content)}

    downloads = {
        "wasm": download("interpreter.bin", deflated_interpreter()),
        "script": download("pyodide.js", bundle_pyodide()),
        "library": download("library.bin", archives.library),
        "game": download("game.bin", archives.game),
    }
    lock = json.loads((runtime() / "pyodide-lock.json").read_bytes())
    words = {
        path.stem: download(f"language-{path.stem}.bin", zlib.compress(path.read_bytes(), 9))
        for path in catalogues
    }
    constants = {"DOWNLOADS": downloads, "CATALOGUES": words, "PYODIDE_BUILD": lock["info"]}
    constants |= {"LANGUAGES": list(LANGUAGES), "FALLBACK_LANGUAGE": SOURCE}
    constants |= {"QR_SCRIPT": assets.add("qr.js", bundle_qr())}
    return assets.add("boot.js", bundle_script("boot.js", constants)), downloads["wasm"]["url"]


def _precache_list(files: Mapping[str, bytes]) -> list[dict[str, str | None]]:
    """Workbox's entries.

    With no revision, a file comes from the browser's own cache if the page has just fetched it.
    The integrity keeps out a truncated file, or a home page sent in place of a missing one.
    """
    return [
        {
            "url": name,
            "revision": None if name.startswith("assets/") else digest(content),
            "integrity": f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}",
        }
        for name, content in sorted(files.items())
    ]
