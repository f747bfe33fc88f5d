"""What makes the site installable: static/manifest.json, with its pictures given addresses."""

import json
from pathlib import PurePosixPath

from huit.locale import FIRST
from tools.build.bundles import Assets, drawn_art
from tools.build.page import translations, void_tag
from tools.project import MANIFEST, STATIC


def add_manifest(assets: Assets, extras: Assets) -> list[str]:
    """Add the manifest and its pictures, and return the tags that lead to them.

    What only an installation needs goes to `extras`, which a visit does not download.
    """
    icons = drawn_art() / "icons"

    def icon(name: str, group: Assets) -> str:
        return group.add(name, (icons / name).read_bytes())

    manifest = json.loads(MANIFEST.read_bytes()) | {"lang": FIRST}
    # One manifest serves every visitor.
    manifest["description"] = " ".join(translations(manifest["description"]).values())
    for entry in manifest["icons"]:
        # Chromium fetches the small icon on every visit, to see whether it may offer to install.
        group = assets if entry["sizes"] == "192x192" else extras
        entry["src"] = PurePosixPath(icon(entry["src"], group)).name
    for entry in manifest["screenshots"]:
        entry["label"] = translations(entry["label"])[FIRST]
        picture = (STATIC / entry["src"]).read_bytes()
        entry["src"] = PurePosixPath(extras.add(entry["src"], picture)).name
    address = assets.add("app.webmanifest", json.dumps(manifest, ensure_ascii=False).encode())
    return [
        void_tag("link", rel="manifest", href=address),
        void_tag("link", rel="icon", href=icon("favicon.svg", assets), type="image/svg+xml"),
        void_tag("link", rel="apple-touch-icon", href=icon("apple-touch-icon.png", extras)),
    ]
