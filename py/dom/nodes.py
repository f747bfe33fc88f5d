"""Elements as values."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, TypeAlias, Unpack

from dom.attributes import Attributes

Child: TypeAlias = "Node | str | int | Iterable[Child] | None"
Children: TypeAlias = tuple["Node | str", ...]


class Handlers(dict[str, Callable[..., object]]):
    """They are looked up when an event comes, so a new one is no reason to redraw anything."""

    __hash__ = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Handlers)


_NO_HANDLERS = Handlers()


class Node(NamedTuple):
    """Two nodes are equal when they look the same."""

    tag: str
    attributes: dict[str, str]
    children: Children
    key: Hashable
    handlers: Handlers


def h(selector: str, /, *children: Child, **attributes: Unpack[Attributes]) -> Node:
    """Build an element: `h("button.primary", "OK", on_click=close)`.

    Children may be nested lists, and None is left out. In attribute names `_` stands for `-`, and
    a last one is dropped (`for_`). An attribute that is False or None is left out, except that
    `aria_` ones spell out their booleans.
    """
    tag, _dot, classes = selector.partition(".")
    written = {"class": classes.replace(".", " ")} if classes else {}
    handlers = _NO_HANDLERS
    if not attributes:  # as with most
        return Node(tag, written, flatten(*children), None, handlers)
    given: dict[str, Any] = {**attributes.pop("svg", {}), **attributes}
    key = given.pop("key", None)
    for name, value in given.pop("data", {}).items():
        given[f"data-{name}"] = value
    for keyword, value in given.items():
        name = keyword.rstrip("_").replace("_", "-")
        if name.startswith("on-"):
            handlers = Handlers({**handlers, name[3:]: value})
        elif isinstance(value, bool) and name.startswith("aria-"):
            written[name] = str(value).lower()
        elif value is not None and value is not False:
            written[name] = "" if value is True else str(value)
    return Node(
        tag, written, flatten(*children), written.get("id") if key is None else key, handlers
    )


def flatten(*content: Child) -> Children:
    """The nodes that a browser would hold: no list, no empty text, and no two texts in a row."""
    flat: list[Node | str] = []
    _gather(content, flat)
    return tuple(flat)


def _gather(content: Iterable[Child], flat: list[Node | str]) -> None:
    for child in content:
        if isinstance(child, Node):
            flat.append(child)
        elif isinstance(child, (str, int)):
            if flat and isinstance(last := flat[-1], str):
                flat[-1] = f"{last}{child}"
            elif child != "":
                flat.append(str(child))
        elif child is not None:
            _gather(child, flat)


def to_text(content: Child) -> str:
    return "".join(
        node if isinstance(node, str) else to_text(node.children) for node in flatten(content)
    )


def weave(template: str, /, **parts: Child) -> list[Child]:
    """Like `str.format`, for parts that are elements."""
    first, *rest = template.split("{")
    woven: list[Child] = [first]
    for piece in rest:
        name, _brace, text = piece.partition("}")
        woven += [parts[name], text]
    return woven
