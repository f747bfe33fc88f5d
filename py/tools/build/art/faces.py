"""The players' faces: animals out of Fluent Emoji."""

import json
from pathlib import Path

from huit.kit.faces import PORTRAITS

_ICON_NAMES = {
    "ladybird": "lady-beetle",
    "chick": "front-facing-baby-chick",
    "fish": "tropical-fish",
}


def face_pictures(icon_set: Path) -> dict[str, str]:
    """The SVG text of each face. `icon_set` is Iconify's icons.json."""
    source = json.loads(icon_set.read_bytes())
    icons, box = source["icons"], f"0 0 {source['width']} {source['height']}"

    def body(animal: str) -> object:
        # Where the set has both, the plain name is the whole animal.
        return (icons.get(f"{animal}-face") or icons[_ICON_NAMES.get(animal, animal)])["body"]

    return {
        face: f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body(face)}</svg>'
        for face in PORTRAITS
    }
