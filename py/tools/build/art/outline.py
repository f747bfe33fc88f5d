"""Shrinking traced SVG outlines: whole coordinates, and no detail finer than one of them."""

import re
from collections.abc import Iterator
from typing import TypeAlias

# A point is a complex number. A segment is its end point, after two control points if it curves.
Segment: TypeAlias = tuple[complex, ...]
Contour: TypeAlias = list[Segment]

_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_ARITY = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4}
_TOLERANCE = 0.55


def numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def shrink(path: str, scale: float) -> str:
    """The data of a filled path, multiplied by `scale` and simplified."""
    written = []
    pen = 0j
    for contour in _contours(path):
        start, *segments = _simplify([tuple(p * scale for p in segment) for segment in contour])
        if len(segments) < 2 and all(len(segment) == 1 for segment in segments):
            continue
        written.append(_command("m", start, pen))
        pen = start[0]
        for segment in segments:
            written.append(_command("c" if len(segment) == 3 else "l", segment, pen))
            pen = segment[-1]
    return _join(written)


def _commands(path: str) -> Iterator[tuple[str, list[float]]]:
    for letter, text in _COMMAND.findall(path):
        if letter in "zZ":
            yield "z", []
            continue
        values, arity = numbers(text), _ARITY[letter.lower()]
        repeated = {"m": "l", "M": "L"}.get(letter, letter)
        for start in range(0, len(values), arity):
            yield repeated if start else letter, values[start : start + arity]


def _contours(path: str) -> list[Contour]:
    contours: list[Contour] = []
    pen = 0j
    for letter, values in _commands(path):
        origin = pen if letter.islower() else 0j
        points = [origin + complex(x, y) for x, y in zip(values[::2], values[1::2], strict=False)]
        match letter.lower():
            case "m":
                contours.append([])
            case "z":
                points = [contours[-1][0][0]]
            case "h":
                points = [complex(origin.real + values[0], pen.imag)]
            case "v":
                points = [complex(pen.real, origin.imag + values[0])]
            case "s":
                previous = contours[-1][-1]
                points.insert(0, 2 * pen - previous[1] if len(previous) == 3 else pen)
        contours[-1].append(tuple(points))
        pen = points[-1]
    return contours


def _simplify(contour: Contour) -> Contour:
    """Flatten the curves that are nearly straight, and merge the lines that are nearly one."""
    kept = contour[:1]
    skipped: list[complex] = []
    pen = contour[0][0]
    for segment in contour[1:]:
        end = segment[-1]
        # A cubic strays at most three quarters as far from its chord as its control points do.
        if any(0.75 * _distance(point, pen, end) > _TOLERANCE for point in segment[:-1]):
            kept.append(segment)
            skipped = []
        elif skipped and all(_distance(p, kept[-2][-1], end) <= _TOLERANCE for p in skipped):
            kept[-1] = (end,)
            skipped.append(end)
        else:
            kept.append((end,))
            skipped = [end]
        pen = end
    return [tuple(complex(round(p.real), round(p.imag)) for p in segment) for segment in kept]


def _distance(point: complex, start: complex, end: complex) -> float:
    if start == end:
        return abs(point - start)
    along = min(1.0, max(0.0, ((point - start) / (end - start)).real))
    return abs(point - start - along * (end - start))


def _command(letter: str, segment: Segment, pen: complex) -> tuple[str, str]:
    offsets = [point - pen for point in segment]
    return letter, " ".join(f"{int(offset.real)} {int(offset.imag)}" for offset in offsets)


def _join(commands: list[tuple[str, str]]) -> str:
    text = []
    implied = ""
    for letter, values in commands:
        if (letter, values) != ("l", "0 0"):
            text.append((" " if letter == implied else letter) + values)
            implied = "l" if letter == "m" else letter
    return "".join(text).replace(" -", "-")
