"""The build step that makes the court pictures and the app's icons."""

import json
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from tools.courts import court_pictures

_ART = Path(__file__).resolve().parents[2] / "static" / "art"
_RENDERER = Path(__file__).resolve().parent / "node" / "art.mjs"


def build_art(node_modules: Path, out: Path) -> None:
    """Write `out/courts` and `out/icons`. The same inputs give the same bytes."""
    _write_courts(node_modules, out / "courts")
    _write_icons(node_modules, out / "icons")


def _write_courts(node_modules: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for card, svg in court_pictures(node_modules / "svg-cards" / "svg-cards.svg", _ART).items():
        (out / f"{card}.svg").write_text(svg, encoding="utf-8")


def _write_icons(node_modules: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    icon = (_ART / "icon.svg").read_text(encoding="utf-8")
    jobs = [
        {"path": str(out / "favicon.svg"), "svg": icon},
        {"path": str(out / "icon-192.png"), "svg": icon, "width": 192},
        {"path": str(out / "icon-512.png"), "svg": icon, "width": 512},
        # A launcher may crop a maskable icon to a circle of 80%; iOS only rounds the corners.
        {"path": str(out / "maskable-512.png"), "svg": _full_bleed(icon, 0.86), "width": 512},
        {"path": str(out / "apple-touch-icon.png"), "svg": _full_bleed(icon, 1), "width": 180},
    ]
    command = ["node", str(_RENDERER), str(node_modules)]
    subprocess.run(command, input=json.dumps(jobs), text=True, check=True)


def _full_bleed(icon: str, scale: float) -> str:
    """The icon with square corners, for systems that cut their own shape."""
    root = ElementTree.fromstring(icon)
    parts = {part.get("id"): part for part in root}
    parts["felt"].set("rx", "0")
    parts["cards"].set("transform", f"translate(256 256) scale({scale}) translate(-256 -256)")
    return ElementTree.tostring(root, encoding="unicode")
