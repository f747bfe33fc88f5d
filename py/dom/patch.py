"""From one drawing to the next with the fewest changes to the document.

What is equal is left alone, so it keeps its focus, its scroll, its animation and its typed text.
A view that is costly to build can be cached: the very same node is passed over at no cost.
"""

from collections.abc import Hashable

from js import Element, document

from dom.html import to_html
from dom.nodes import Children, Node

_WAITING = "[data-style], [data-in-view], [autofocus]"


class Patch:
    """One drawing. The focus and the scroll move at its `finish`, when all is in place."""

    def __init__(self) -> None:
        self._held_focus = document.activeElement
        self._to_focus: Element | None = None
        self._to_show: list[Element] = []

    def region(self, element: Element, old: Node | None, new: Node) -> None:
        """Patch an element that stays for good. With another key, its content starts afresh."""
        # Of the attributes that it came with, it loses only `hidden`.
        was = old.attributes if old else {"hidden": ""} if element.hidden else {}
        self._attributes(element, was, new.attributes)
        if old and old.key == new.key:
            self._children(element, old.children, new.children)
        else:
            self._fill(element, new.children)

    def finish(self) -> None:
        held = self._held_focus
        if self._to_focus:
            self._to_focus.focus()
            if self._to_focus.hasAttribute("readonly"):  # it is there to be copied
                self._to_focus.select()
        elif held and held != document.activeElement:  # it was moved, or made again
            heir = held if held.isConnected else document.getElementById(held.id)
            if heir:
                heir.focus(preventScroll=True)
        for element in self._to_show:
            element.scrollIntoView(block="nearest")

    def _node(self, element: Element, old: Node | str, new: Node | str) -> None:
        if isinstance(old, Node) and isinstance(new, Node):
            self._attributes(element, old.attributes, new.attributes)
            self._children(element, old.children, new.children)
            if new.tag == "select":
                restore_choice(element)
        elif isinstance(new, str):
            element.textContent = new

    def _attributes(self, element: Element, old: dict[str, str], new: dict[str, str]) -> None:
        for name in () if old == new else {**old, **new}:
            if (value := new.get(name)) != old.get(name):
                self._attribute(element, name, value)

    def _attribute(self, element: Element, name: str, value: str | None) -> None:
        if name == "style" and value is not None:
            element.style.cssText = value
        elif name == "in-view":
            self._to_show += [] if value is None else [element]
        elif value is None:
            element.removeAttribute(name)
        else:
            element.setAttribute(name, value)
        # Once a person has touched a control, its attributes no longer say what it shows.
        if name == "checked":
            element.checked = value is not None
        elif name == "value" and element.tagName == "INPUT" and not self._is_typed_in(element):
            element.value = value or ""
        elif name == "autofocus" and value is not None:
            self._to_focus = element

    def _is_typed_in(self, field: Element) -> bool:
        return field.type == "text" and field == self._held_focus

    def _children(self, parent: Element, old: Children, new: Children) -> None:
        if old == new:
            return
        was, now, present = _identified(old), _identified(new), parent.childNodes
        # Another length means that something else, such as an extension, has changed the page.
        if present.length != len(was) or was.keys().isdisjoint(now):
            self._fill(parent, new)
            return
        order = list(was)
        for index in reversed(range(len(order))):
            if order[index] not in now:
                present.item(index).remove()
                del order[index]
        for index, (identity, node) in enumerate(now.items()):
            if identity not in was:
                parent.insertBefore(self._create(parent, node), present.item(index))
                order.insert(index, identity)
                continue
            if order[index] != identity:
                parent.insertBefore(present.item(order.index(identity)), present.item(index))
                order.remove(identity)
                order.insert(index, identity)
            if was[identity] != node:
                self._node(present.item(index), was[identity], node)

    def _create(self, parent: Element, node: Node | str) -> Element:
        """Parsed inside a copy of its parent, so that rows and drawings come out right."""
        mould = parent.cloneNode()
        self._fill(mould, (node,))
        return mould.childNodes.item(0)

    def _fill(self, parent: Element, children: Children) -> None:
        parent.innerHTML = to_html(children)
        for element in parent.querySelectorAll(_WAITING):
            if style := element.getAttribute("data-style"):
                element.style.cssText = style
                element.removeAttribute("data-style")
            if element.hasAttribute("data-in-view"):
                self._to_show.append(element)
            if element.hasAttribute("autofocus"):
                self._to_focus = element


def restore_choice(select: Element) -> None:
    """Show the option that was drawn as selected, whichever the person picked."""
    if chosen := select.querySelector("option[selected]"):
        select.value = chosen.value


def _identified(children: Children) -> dict[Hashable, Node | str]:
    """Each child by its key, or else by its place among those of its tag and first class."""
    found: dict[Hashable, Node | str] = {}
    seen: dict[Hashable, int] = {}
    for child in children:
        kind: Hashable = None
        if isinstance(child, Node):
            kind = child.tag, child.key, child.attributes.get("class", "").partition(" ")[0]
        seen[kind] = place = seen.get(kind, 0) + 1
        found[kind, place] = child
    return found
