"""Palette PNGs, which hold flat artwork in a fraction of the bytes of full colour."""

import math
import struct
import zlib
from collections import Counter
from typing import TypeAlias

Colour: TypeAlias = tuple[int, ...]

_PALETTE_SIZE = 256
_LEAST_DIFFERENCE = 8


def palette_png(pixels: bytes, side: int) -> bytes:
    """A square PNG from premultiplied RGBA pixels."""
    colours: list[Colour] = list(struct.iter_unpack("4B", pixels))
    counts = Counter(colours)
    palette = _palette(counts)
    nearest = {colour: _nearest(colour, palette) for colour in counts}
    indices = bytes(nearest[colour] for colour in colours)
    rows = b"".join(b"\0" + indices[top : top + side] for top in range(0, len(indices), side))
    straight = bytes(round(255 * part / (alpha or 1)) for *rgb, alpha in palette for part in rgb)
    return b"".join(
        (
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 3, 0, 0, 0)),
            _chunk(b"PLTE", straight),
            _chunk(b"tRNS", bytes(colour[3] for colour in palette)),
            _chunk(b"IDAT", zlib.compress(rows, 9)),
            _chunk(b"IEND", b""),
        )
    )


def _palette(counts: Counter[Colour]) -> list[Colour]:
    """The commonest colours, kept apart so that the rare ones of smoothed edges get a place."""
    palette: list[Colour] = []
    for colour, _count in counts.most_common():
        if all(math.dist(colour, kept) >= _LEAST_DIFFERENCE for kept in palette):
            palette.append(colour)
    return palette[:_PALETTE_SIZE]


def _nearest(colour: Colour, palette: list[Colour]) -> int:
    return min(range(len(palette)), key=lambda index: math.dist(colour, palette[index]))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
