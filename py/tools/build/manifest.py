"""What makes the site installable: static/manifest.json, with its pictures given addresses."""

import json
from typing import Any

from huit.locale import FIRST, LANGUAGES
from tools.build.bundles import Assets, drawn_art
from tools.build.page import translations, void_tag
from tools.project import MANIFEST, STATIC


def make_manifests(assets: Assets, extras: Assets) -> tuple[dict[str, bytes], list[str]]:
    """A manifest for each language, by its address, and the tags that lead to them.

    Their pictures go to `assets`, or to `extras` if only an installation needs them.
    """
    icons = drawn_art() / "icons"

    def icon(name: str, group: Assets) -> str:
        return group.add(name, (icons / name).read_bytes())

    manifest = json.loads(MANIFEST.read_bytes())
    for entry in manifest["icons"]:
        # Chromium fetches the small icon on every visit, to see whether it may offer to install.
        group = assets if entry["sizes"] == "192x192" else extras
        entry["src"] = icon(entry["src"], group)
    for entry in manifest["screenshots"]:
        picture = (STATIC / entry["src"]).read_bytes()
        entry["src"] = extras.add(entry["src"], picture)
    # An installed app looks for its updates at this address, so it must never change.
    addresses = {code: f"app-{code}.webmanifest" for code in LANGUAGES}
    manifests = {address: _translated(manifest, code) for code, address in addresses.items()}
    choices = {f"data_href_{code}": address for code, address in addresses.items()}
    return manifests, [
        void_tag("link", rel="manifest", href=addresses[FIRST], **choices),
        void_tag("link", rel="icon", href=icon("favicon.svg", assets), type="image/svg+xml"),
        void_tag("link", rel="apple-touch-icon", href=icon("apple-touch-icon.png", extras)),
    ]


def _translated(manifest: dict[str, Any], code: str) -> bytes:
    """They all have one start address, and so install the same app."""
    shots = [it | {"label": translations(it["label"])[code]} for it in manifest["screenshots"]]
    texts = {"description": translations(manifest["description"])[code], "screenshots": shots}
    return json.dumps(manifest | texts | {"lang": code}, ensure_ascii=False).encode()
