"""Figures as words, as bars, as tiles and in tables."""

from collections.abc import Iterable
from typing import Unpack

from dom import Attributes, Child, Node, h
from huit.kit.language import _, pgettext


def number(value: int) -> str:
    return f"{value:,}".replace(",", pgettext("between thousands", ","))


def decimal(value: float) -> str:
    whole, tenths = divmod(round(value * 10), 10)
    return _("{whole}.{tenths}").format(whole=number(whole), tenths=tenths)


def out_of(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=number(part), whole=number(whole))


def tile(label: str, count: int, name: str) -> Node:
    return h("div", h("dt", label), h("dd", h("strong", number(count)), data={"figure": name}))


def table(
    classes: str, columns: Iterable[str], rows: Iterable[Node], **named: Unpack[Attributes]
) -> Node:
    head = h("thead", h("tr", [h("th", column, scope="col") for column in columns]))
    return h(f"table.{classes}", head, h("tbody", rows), **named)


def row(heading: Child, *cells: Child) -> Node:
    return h("tr", h("th", heading, scope="row"), [h("td", cell) for cell in cells])


def bar(share: float) -> Node:
    """A bar filled to a share. It only repeats the figures beside it."""
    return h("svg.bar", _strip("track", 0, 1), _strip("fill", 0, share), aria_hidden=True)


def gauge(value: float, low: float, high: float) -> Node:
    """A dot on a line, of which a stretch stands out. All three are shares of its length."""
    dot = h("circle.bar-dot", svg={"cx": f"{value:.1%}", "cy": "50%", "r": 5})
    line = h("line.bar-line", svg={"x1": 0, "x2": "100%", "y1": "50%", "y2": "50%"})
    return h("svg.bar", line, _strip("band", low, high), dot, aria_hidden=True)


def _strip(kind: str, start: float, end: float) -> Node:
    box = {"x": f"{start:.1%}", "width": f"{end - start:.1%}", "height": "100%", "rx": "4"}
    return h(f"rect.bar-{kind}", svg=box)
