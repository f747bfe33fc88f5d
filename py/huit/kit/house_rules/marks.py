"""The small signs that tell what a card does, on its face or in a line of text."""

from collections.abc import Sequence
from typing import NamedTuple

from dom import Node, h

WIDTH, HEIGHT = 26, 15


class Mark(NamedTuple):
    symbol: str  # one of the `mark-` symbols of the page's sprite
    ink: str
    text: str = ""


def drawn(marks: Sequence[Mark], x: float, y: float, step: tuple[int, int]) -> list[Node]:
    return [
        h(
            f"g.mark.mark-{symbol}",
            h("use", href=f"#mark-{symbol}", svg={"width": WIDTH, "height": HEIGHT}),
            lettering(text, WIDTH / 2, 12.6, 21 if len(text) > 2 else None) if text else None,
            svg={"fill": ink, "transform": f"translate({x + n * step[0]} {y + n * step[1]})"},
        )
        for n, (symbol, ink, text) in enumerate(marks)
    ]


def inline(marks: Sequence[Mark]) -> Node | None:
    if not marks:
        return None
    box = f"0 0 {len(marks) * (WIDTH + 2) - 2} {HEIGHT}"
    signs = drawn(marks, 0, 0, step=(WIDTH + 2, 0))
    return h("svg.effect-mark", signs, svg={"viewBox": box}, aria_hidden=True)


def lettering(text: str, x: float, y: float, squeezed_to: int | None) -> Node:
    adjust = "spacingAndGlyphs" if squeezed_to else None
    return h("text", text, svg={"x": x, "y": y, "textLength": squeezed_to, "lengthAdjust": adjust})
