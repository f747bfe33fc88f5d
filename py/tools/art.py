"""The build step that makes the court pictures and the app's icons."""

import re
import subprocess
from pathlib import Path

from tools.courts import court_pictures
from tools.png import palette_png

_ART = Path(__file__).resolve().parents[2] / "static" / "art"
_RENDERER = Path(__file__).resolve().parent / "node" / "art.mjs"

# For each icon: its side, how much the cards are enlarged, and whether the system cuts its shape.
# A launcher may crop a maskable icon to a circle of 80%; iOS only rounds the corners.
_PNG_ICONS = {
    "icon-192.png": (192, 1.1, False),
    "icon-512.png": (512, 1.1, False),
    "maskable-512.png": (512, 0.88, True),
    "apple-touch-icon.png": (180, 1.1, True),
}
_FAVICON_ZOOM = 1.3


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
    (out / "favicon.svg").write_bytes(_convert(_zoomed(icon, _FAVICON_ZOOM), node_modules))
    for name, (side, zoom, full_bleed) in _PNG_ICONS.items():
        svg = _zoomed(icon, zoom)
        if full_bleed:
            svg = re.sub(r'(<rect id="felt") rx="\d+"', r"\1", svg)
        (out / name).write_bytes(palette_png(_convert(svg, node_modules, str(side)), side))


def _zoomed(icon: str, zoom: float) -> str:
    transform = f"translate(256 256) scale({zoom}) translate(-256 -256)"
    return icon.replace('<g id="cards">', f'<g transform="{transform}">')


def _convert(svg: str, node_modules: Path, *arguments: str) -> bytes:
    command = ["node", str(_RENDERER), str(node_modules), *arguments]
    return subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout
