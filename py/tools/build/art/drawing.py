"""The build step that makes the court pictures, the faces and the app's icons."""

import io
import re
from pathlib import Path

from PIL import Image

from tools.build.art.courts import court_pictures
from tools.build.art.faces import face_pictures
from tools.build.nodejs import convert_picture
from tools.project import NODE_MODULES, STATIC

_ART = STATIC / "art"
_DECK = NODE_MODULES / "svg-cards" / "svg-cards.svg"
_EMOJI = NODE_MODULES / "@iconify-json" / "fluent-emoji-flat" / "icons.json"

# For each icon: its side, how much the cards are enlarged, and whether the system cuts its shape.
# A launcher may crop a maskable icon to a circle of 80%; iOS only rounds the corners.
_PNG_ICONS = {
    "icon-192.png": (192, 1.1, False),
    "icon-512.png": (512, 1.1, False),
    "maskable-512.png": (512, 0.88, True),
    "apple-touch-icon.png": (180, 1.1, True),
}
_FAVICON_ZOOM = 1.3


def build_art(out: Path) -> None:
    """Write `out/courts`, `out/faces` and `out/icons`. The same inputs give the same bytes."""
    _write_pictures(out / "courts", court_pictures(_DECK, _ART))
    _write_pictures(out / "faces", face_pictures(_EMOJI))
    _write_icons(out / "icons")


def _write_pictures(out: Path, pictures: dict[str, str]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for name, svg in pictures.items():
        (out / f"{name}.svg").write_text(svg, encoding="utf-8")


def _write_icons(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    icon = (_ART / "icon.svg").read_text(encoding="utf-8")
    (out / "favicon.svg").write_bytes(convert_picture(_zoomed(icon, _FAVICON_ZOOM), "icon"))
    for name, (side, zoom, full_bleed) in _PNG_ICONS.items():
        svg = _zoomed(icon, zoom)
        if full_bleed:
            svg = re.sub(r'(<rect id="felt") rx="\d+"', r"\1", svg)
        # A palette holds flat artwork in a fraction of the bytes of full colour.
        picture = Image.open(io.BytesIO(convert_picture(svg, str(side))))
        picture.convert("RGB" if full_bleed else "RGBA").quantize().save(out / name, optimize=True)


def _zoomed(icon: str, zoom: float) -> str:
    transform = f"translate(256 256) scale({zoom}) translate(-256 -256)"
    return icon.replace('<g id="cards">', f'<g transform="{transform}">')
