import gzip
import re

import pytest
from PIL import Image

from huit.kit.characters import FAMILIES, VISITORS
from huit.kit.faces import FACES, PORTRAITS, WON_FACES
from tools.build.bundles import drawn_art
from tools.project import STATIC


@pytest.fixture(scope="module")
def art():
    return drawn_art()


def test_the_pictures_are_those_of_the_style_sheet_and_stay_light(art):
    sheet = (STATIC / "css/kit/cards.css").read_text(encoding="utf-8")
    pictures = list((art / "courts").iterdir())
    assert {path.name for path in pictures} == set(re.findall(r"courts/(\w+\.svg)", sheet))
    assert sum(len(gzip.compress(path.read_bytes())) for path in pictures) < 120_000


def test_each_face_has_a_light_picture_in_the_style_sheet(art):
    sheet = (STATIC / "css/kit/portraits.css").read_text(encoding="utf-8")
    styled = re.findall(r'data-portrait\$?="_?(\w+)".*faces/\1\.svg', sheet)
    pictures = list((art / "faces").iterdir())
    assert sorted(styled) == sorted(path.stem for path in pictures) == sorted(PORTRAITS)
    weights = {path.stem: len(gzip.compress(path.read_bytes())) for path in pictures}
    of_people = sum(weights[face] for face in FACES)
    assert of_people < 10_000
    of_levels = sum(weights[face] for family in FAMILIES.values() for face in family)
    assert of_levels < 10_000
    assert sum(weights[face] for face in VISITORS) < 3_000
    assert sum(weights[face] for face in WON_FACES) < 6_000


def test_each_figure_from_svg_cards_carries_its_copyright_and_the_date_of_our_change(art):
    notice = r"(?s)<!--.*Copyright \(C\) 2005 David Bellot.*Changed .* on \d{4}-\d\d-\d\d.*-->"
    marked = {
        path.stem
        for path in (art / "courts").iterdir()
        if re.search(notice, path.read_text(encoding="utf-8"))
    }
    assert marked == {rank + suit for rank in "JQK" for suit in "CDHS"}


@pytest.mark.parametrize(
    ("name", "side", "corner_opacity"),
    [
        ("icon-192.png", 192, 0),
        ("icon-512.png", 512, 0),
        ("maskable-512.png", 512, 255),
        ("apple-touch-icon.png", 180, 255),
    ],
)
def test_only_icons_that_the_system_cuts_fill_their_corners(art, name, side, corner_opacity):
    with Image.open(art / "icons" / name) as icon:
        assert icon.size == (side, side)
        assert icon.convert("RGBA").getpixel((0, 0))[3] == corner_opacity
