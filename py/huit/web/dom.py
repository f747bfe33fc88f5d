"""A thin layer over the document. Every callback is made here, so that no error goes unseen."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

import js
from pyodide.ffi import create_proxy, to_js

from huit.app.markup import Child, to_html

# JavaScript objects. Their `null` arrives as a falsy value that is not None: test for truth.
Element: TypeAlias = Any
DomEvent: TypeAlias = Any

document = js.document
root = document.documentElement
body = document.body

_filled: dict[str, str] = {}
_error_handlers: list[Callable[[Exception], None]] = []


@cache
def by_id(element_id: str) -> Element:
    """An element that index.html holds for good. For any other, use `find`."""
    return document.getElementById(element_id)


def find(selector: str) -> Element:
    return document.querySelector(selector)


def fill(element_id: str, content: Child) -> bool:
    """Replace what an element of index.html holds. False if it already held just that."""
    html = to_html(content)
    if _filled.get(element_id) == html:
        return False
    by_id(element_id).innerHTML = _filled[element_id] = html
    return True


def append(parent: Element, content: Child) -> Element:
    """Add to an element, and return its last child."""
    parent.insertAdjacentHTML("beforeend", to_html(content))
    return parent.lastElementChild


def mark(element: Element, **attributes: str | int | bool | None) -> None:
    """Set attributes, named as in `h`. None removes one."""
    for key, value in attributes.items():
        name = key.replace("_", "-")
        if value is None:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, str(value).lower() if isinstance(value, bool) else value)


def options(**values: object) -> Any:
    """A plain JavaScript object."""
    return to_js(values, dict_converter=js.Object.fromEntries)


def on_error(handler: Callable[[Exception], None]) -> None:
    _error_handlers.append(handler)


def guarded(callback: Callable[..., object], *arguments: object) -> None:
    """Call, sending any exception to the page's handler rather than to the console alone."""
    try:
        callback(*arguments)
    except Exception as error:  # noqa: BLE001 (whatever it is, the person must be told)
        _error_handlers[-1](error)


def lasting(callback: Callable[[Any], object]) -> Any:
    """A callback for JavaScript to keep. It is never freed, so make each only once."""
    return create_proxy(lambda first=None, *_others: guarded(callback, first))


def listen(
    target: Any, kind: str, handler: Callable[[DomEvent], object], *, capture: bool = False
) -> None:
    """Bind a listener for the life of the page."""
    target.addEventListener(kind, lasting(handler), capture)


class Timer:
    """The page's `huit.app.pondering.Timer`. Make each only once."""

    def __init__(self) -> None:
        self._callback: Callable[[], None] | None = None
        self._handle = 0
        self._ring = lasting(lambda _nothing: self._call())

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        self.cancel()
        self._callback = callback
        self._handle = js.setTimeout(self._ring, seconds * 1000)

    def cancel(self) -> None:
        js.clearTimeout(self._handle)
        self._callback = None

    def now(self) -> float:
        return float(js.performance.now()) / 1000

    def _call(self) -> None:
        callback, self._callback = self._callback, None
        if callback:
            callback()
