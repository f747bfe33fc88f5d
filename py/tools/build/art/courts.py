"""The pictures behind court cards: figures cut out of svg-cards, and our own jokers.

Each covers a whole card of 100 by 140, and is clipped to the frame that the sprite draws over it.
"""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, parse

from tools.build.nodejs import convert_picture

_SVG = "{http://www.w3.org/2000/svg}"
_HREF = "{http://www.w3.org/1999/xlink}href"
_RANKS = {"J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}

# Whole coordinates at this scale place a point to within half a pixel of the largest card, at 3x.
_GRID = 3
_FIGURE_SCALE = 0.535
_GROUND = "#f9efd6"

# The source robes everyone mainly in red. Black suits trade red for blue, to be told at a glance.
_RED, _BLUE = "#cf2a30", "#2b4f9e"
_SHARED_COLOURS = {"#F8C20F": "#efbb3f", "#000000": "#211c2b"}
_RED_PALETTE = {"#E61408": _RED, "#1C1585": _BLUE, **_SHARED_COLOURS}
_BLACK_PALETTE = {"#E61408": _BLUE, "#1C1585": _RED, **_SHARED_COLOURS}

# The LGPL (2b) wants each changed file to say so, with the date: renew it when the figures change.
_NOTICE = """<!--
From SVG-cards. Copyright (C) 2005 David Bellot. Copyright (C) 2016, 2017 Huub de Beer.
Under the GNU Lesser General Public License 2.1, with no warranty: see ../notices.txt.
Changed for Huit américain on 2027-01-02: cut out of its card, simplified and recoloured.
-->"""


def court_pictures(deck: Path, art: Path) -> dict[str, str]:
    """The SVG text of each picture, by card. `deck` is the sheet of svg-cards."""
    source = _by_id(deck)
    frame = _by_id(art / "symbols.svg")["card-frame"].attrib["d"]
    figures = {
        rank + suit: _NOTICE + _figure(source, f"{suit_name}_{rank_name}")
        for rank, rank_name in _RANKS.items()
        for suit, suit_name in _SUITS.items()
    }
    joker = (art / "joker.svg").read_text(encoding="utf-8")
    figures["XR"] = figures["XB"] = re.sub(r"(?s)</?svg[^>]*>|<!--.*?-->|\n *", "", joker)
    return {
        card: _recolour(
            _framed(figure, frame), _RED_PALETTE if card[1] in "DHR" else _BLACK_PALETTE
        )
        for card, figure in figures.items()
    }


def _by_id(path: Path) -> dict[str, Element]:
    return {node.attrib["id"]: node for node in parse(path).iterfind(".//*[@id]")}


def _framed(figure: str, frame: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" preserveAspectRatio="none">'
        f'<clipPath id="c"><path id="f" d="{frame}"/></clipPath><use href="#f" fill="{_GROUND}"/>'
        f'<g clip-path="url(#c)" fill="#000000">{figure}</g></svg>'
    )


def _recolour(svg: str, palette: dict[str, str]) -> str:
    return re.sub(r"#[0-9A-Fa-f]{6}", lambda colour: palette.get(colour[0].upper(), colour[0]), svg)


def _figure(source: dict[str, Element], name: str) -> str:
    """A half figure, its twin upside down and the sash between them, centred on the card."""
    card = source[name]
    first, second = (use for use in card if re.fullmatch(r"#\w+_\d", use.get(_HREF, "")))
    half = source[first.attrib[_HREF][1:]]
    return (
        f'<g transform="translate(50 70)scale({_FIGURE_SCALE}){_centring(first, second)}">'
        f"{_sash(card)}"
        f'<g transform="{first.attrib["transform"]}">'
        f'<g id="h" transform="scale({1 / _GRID:.6f})">{_paths(half)}</g></g>'
        f'<use href="#h" transform="{second.attrib["transform"]}"/></g>'
    )


def _centring(first: Element, second: Element) -> str:
    """The halves are a half turn apart, so the centre is midway between their origins."""
    (x1, y1), (x2, y2) = (
        map(float, re.findall(r"[-\d.]+", use.attrib["transform"])[-2:]) for use in (first, second)
    )
    return f"translate({-(x1 + x2) / 2:.2f} {-(y1 + y2) / 2:.2f})"


def _sash(card: Element) -> str:
    """The source's band and its dozens of beads, as three strokes of one line."""
    group = next(group for group in card if group.find(f"{_SVG}line") is not None)
    band = next(group.iter(f"{_SVG}line")).attrib
    bead, *_, last = (circle.attrib for circle in group.iter(f"{_SVG}circle"))
    beads = f"M{bead['cx']} {bead['cy']} {last['cx']} {last['cy']}"
    return (
        f'<g transform="{group.get("transform", "")}" stroke="#000000">'
        f'<path d="M{band["x1"]} {band["y1"]} {band["x2"]} {band["y2"]}" stroke-width="7.25"/>'
        f'<path d="{beads}" stroke="#F8C20F" stroke-width="3.6" stroke-linecap="round"'
        ' stroke-dasharray="0 5.8"/></g>'
    )


def _paths(half: Element) -> str:
    paths = []
    for shape in half.iter():
        style = re.search(r"fill:([#\w]+)", shape.get("style", ""))
        fill = style[1] if style else None
        if (data := _path_data(shape)) and fill != "none":
            paint = f' fill="{fill}"' if fill else ""
            paths.append(f'<path{paint} d="{data}" transform="scale({_GRID})"/>')
    return convert_picture(f"<g>{''.join(paths)}</g>", "figure").decode()


def _path_data(shape: Element) -> str:
    if shape.tag == f"{_SVG}rect":
        return "M{x} {y}h{width}v{height}h-{width}".format_map(shape.attrib)
    if "points" in shape.attrib:
        return "M" + shape.attrib["points"]
    return shape.get("d", "")
