"""Elements as values. Text is escaped on its one way out, so it can never become markup."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

Attribute: TypeAlias = str | int | float | bool | None
Child: TypeAlias = "Node | str | int | Iterable[Child] | None"

_VOID = frozenset({"br", "hr", "img", "input"})
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: tuple["Node | str", ...]


def h(selector: str, /, *children: Child, **attributes: Attribute) -> Node:
    """Build an element: `h("button.primary", "OK", data_action="dialog.close")`.

    Children may be nested lists, and None is left out. In attribute names `_` stands for `-`, and
    a last one is dropped (`for_`). An attribute that is False or None is left out, except that
    `aria_` ones spell out their booleans.
    """
    tag, *classes = selector.split(".")
    written = {"class": " ".join(classes)} if classes else {}
    for key, value in attributes.items():
        name = key.rstrip("_").replace("_", "-")
        if isinstance(value, bool) and name.startswith("aria-"):
            written[name] = str(value).lower()
        elif value is not None and value is not False:
            written[name] = "" if value is True else str(value)
    return Node(tag, written, tuple(_flatten(children)))


def _flatten(child: Child) -> Iterator[Node | str]:
    if isinstance(child, Node | str):
        yield child
    elif isinstance(child, int):
        yield str(child)
    elif child is not None:
        for item in child:
            yield from _flatten(item)


def escape(text: str) -> str:
    return text.translate(_ESCAPES)


def to_html(content: Child) -> str:
    return "".join(map(_serialise, _flatten(content)))


def _serialise(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    if node.tag in _VOID:
        return f"<{node.tag}{attributes}>"
    return f"<{node.tag}{attributes}>{''.join(map(_serialise, node.children))}</{node.tag}>"


def to_text(content: Child) -> str:
    return "".join(
        node if isinstance(node, str) else to_text(node.children) for node in _flatten(content)
    )


def icon(name: str) -> Node:
    """One of the `icon-` symbols of the page's sprite."""
    return h("svg.icon", h("use", href=f"#icon-{name}"), aria_hidden=True)


def unseen(*content: Child) -> Node:
    """Words for screen readers alone."""
    return h("span.unseen", *content)


def weave(template: str, /, **parts: Child) -> list[Child]:
    """Like `str.format`, for parts that are elements."""
    first, *rest = template.split("{")
    woven: list[Child] = [first]
    for piece in rest:
        name, _, text = piece.partition("}")
        woven += [parts[name], text]
    return woven
