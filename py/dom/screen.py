"""The one way in from the browser: a callback runs, then the page is drawn again if it asked."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import js
from js import Element, Event, document
from pyodide.ffi import create_proxy

from dom.nodes import Node
from dom.patch import Patch, restore_choice

_Value = TypeVar("_Value")


def _raise(error: Exception) -> None:
    raise error


class Screen:
    def __init__(
        self, draw: Callable[[], None], on_error: Callable[[Exception], None] = _raise
    ) -> None:
        """`draw` describes the page to `patch`. Nothing is drawn before the first `run`."""
        self._draw = draw
        self._on_error = on_error
        self._regions: dict[str, Node] = {}
        self._is_stale = True
        self._is_running = False
        # Four listeners serve every handler of the page, however often it is drawn.
        for kind in ("click", "input", "change", "keydown"):
            self.listen(document, kind, self._dispatch)

    def redraw(self) -> None:
        """Draw when the present callback ends. A node's handler has no need to ask."""
        self._is_stale = True

    def patch(self, *regions: Node) -> None:
        """Make the document's element of each region's `id` look like that region."""
        patch = Patch()
        for region in regions:
            name = region.attributes["id"]
            if region != (old := self._regions.get(name)):
                patch.region(document.getElementById(name), old, region)
            self._regions[name] = region
        patch.finish()

    def run(self, action: Callable[[], object]) -> None:
        if self._is_running:  # an event that our own code caused, such as a focus
            action()
            return
        self._is_running = True
        try:
            self._attempt(action)
            while self._is_stale:
                self._is_stale = False
                self._attempt(self._draw)
        finally:
            self._is_running = False

    def callback(self, function: Callable[[Any], object]) -> js.Callback:
        """A function for JavaScript to keep. It is never freed, so make each only once."""
        return create_proxy(lambda first=None, *_others: self.run(lambda: function(first)))

    def listen(
        self,
        target: js.EventTarget,
        kind: str,
        handler: Callable[[Event], object],
        *,
        capture: bool = False,
    ) -> None:
        """Bind a listener for the life of the page."""
        target.addEventListener(kind, self.callback(handler), capture)

    def when_settled(
        self, promise: "js.Promise[_Value]", then: "Callable[[js.Promise[_Value]], object]"
    ) -> None:
        def hear(settled: "js.Promise[_Value]") -> None:
            settled.exception()  # or a failure that `then` has no use for would be logged
            self.run(lambda: then(settled))

        # Pyodide makes a future of a promise that a call returns, but not of a property's.
        is_future = hasattr(promise, "add_done_callback")
        (promise if is_future else js.Promise.resolve(promise)).add_done_callback(hear)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Exception as error:  # noqa: BLE001 (whatever it is, the page must be told)
            self._on_error(error)

    def _dispatch(self, event: Event) -> None:
        """Call the handler of the innermost node that has one for this event."""
        target, kind = event.target, event.type
        if kind == ("input" if target.tagName == "SELECT" or _is_ticked(target) else "change"):
            return  # a control sends both: a list or a box is heard once it is set, text as typed
        for node in reversed(list(self._nodes_down_to(target))):
            if _call(node, event):
                self.redraw()
                if node.tag == "select":  # until it is drawn: the choice may be turned down
                    restore_choice(target)
                return
            if node.tag == "select":  # its keys are its own
                return

    def _nodes_down_to(self, element: Element) -> Iterator[Node]:
        path = []
        while not (node := self._regions.get(element.id)):
            if not (parent := element.parentElement):
                return
            path.append(js.Array.from_(parent.childNodes).indexOf(element))
            element = parent
        yield node
        for index in reversed(path):
            if index >= len(node.children) or isinstance(child := node.children[index], str):
                return
            yield (node := child)


def _is_ticked(control: Element) -> bool:
    return control.getAttribute("type") in ("checkbox", "radio")


def _call(node: Node, event: Event) -> bool:
    handlers = node.handlers
    match event.type:
        case "click" if "click" in handlers:
            handlers["click"]()
        case "input" | "change" if "toggle" in handlers:
            handlers["toggle"](event.target.checked)
        case "input" | "change" if "change" in handlers:
            handlers["change"](event.target.value)
        case "keydown" if "key" in handlers and (key := plain_key(event)) and handlers["key"](key):
            event.preventDefault()
        case _:
            return False
    return True


def plain_key(event: Event) -> str:
    """The key pressed, unless it is part of a shortcut. Autofill sends events that have none."""
    if not hasattr(event, "key") or event.ctrlKey or event.metaKey or event.altKey:
        return ""
    return event.key
