"""The small parts that screens are made of."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Generic, NamedTuple, TypeVar, Unpack

from dom import Attributes, Child, Node, h

_Value = TypeVar("_Value")
_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


class Field(NamedTuple, Generic[_Value]):
    """What a control shows, and how it changes it."""

    name: str
    value: _Value
    set: Callable[[_Value], object]


@cache
def icon(name: str) -> Node:
    """One of the `icon-` symbols of the page's sprite."""
    return h("svg.icon", h("use", href=f"#icon-{name}"), aria_hidden=True)


def unseen(*content: Child) -> Node:
    """Words for screen readers alone."""
    return h("span.unseen", *content)


def isolated(name: str) -> Node:
    """A name that a person typed: if it runs right to left, its sentence must not follow."""
    return h("bdi", name)


def isolated_text(name: str) -> str:
    """The same in plain text. Some apps draw these marks, so they are only added where needed."""
    return f"\u2068{name}\u2069" if re.search(_RIGHT_TO_LEFT, name) else name


def spaced(sentences: Iterable[Child]) -> list[Child]:
    return [[sentence, " "] for sentence in sentences]


def facts(values: Mapping[str, object]) -> Node:
    rows = [h("div", h("dt", name), h("dd", isolated(str(v)))) for name, v in values.items()]
    return h("dl.facts", rows)


def button(
    label: Child,
    action: Callable[[], object],
    *,
    symbol: str | None = None,
    primary: bool = False,
    **attributes: Unpack[Attributes],
) -> Node:
    attributes["on_click"] = action
    selector = "button.button.primary" if primary else "button.button"
    return h(selector, icon(symbol) if symbol else None, label, **attributes)


def tool(
    symbol: str, label: str, action: Callable[[], object], **attributes: Unpack[Attributes]
) -> Node:
    """A button that shows only its icon."""
    attributes["on_click"], attributes["aria_label"] = action, label
    return h("button.tool", icon(symbol), **attributes)


def switch(label: str, field: Field[bool]) -> Node:
    box = h(
        "input",
        type="checkbox",
        role="switch",
        id=f"switch-{field.name}",
        checked=field.value,
        on_toggle=field.set,
    )
    return h("label.switch", h("span", label), box)


def choice(
    legend: str,
    options: Mapping[_Value, Child],
    field: Field[_Value],
    *,
    is_hook: bool = False,
    autofocus: bool = False,
) -> Node:
    """A few exclusive options, side by side. In a page hook, each has `data-<name>` too."""

    def option(value: _Value) -> Node:
        radio = h(
            "input",
            type="radio",
            id=f"{field.name}-{_written(value)}",
            name=field.name,
            value=_written(value),
            data={field.name: str(value)} if is_hook else {},
            checked=value == field.value,
            autofocus=autofocus and value == field.value,
            on_toggle=lambda _is_on: field.set(value),
        )
        return h("label.option", radio, h("span", options[value]))

    return h("fieldset.choice", h("legend", legend), h("div.options", map(option, options)))


def select(
    options: Mapping[_Value, str], field: Field[_Value], **attributes: Unpack[Attributes]
) -> Node:
    """Numbers are picked from lists, which suit a thumb and cannot be out of range."""
    values = {_written(value): value for value in options}
    items = [h("option", options[v], value=w, selected=v == field.value) for w, v in values.items()]
    attributes["id"] = field.name
    attributes["on_change"] = lambda written: field.set(values[written])
    return h("select", items, **attributes)


def picker(label: str, options: Mapping[_Value, str], field: Field[_Value]) -> Node:
    box = select(options, field._replace(name=f"field-{field.name}"))
    return h("label.field", h("span", label), box, key=field.name)


def text_field(label: str, field: Field[str], **attributes: Unpack[Attributes]) -> Node:
    attributes |= {"type": "text", "dir": "auto", "autocomplete": "off"}
    attributes |= {"id": f"field-{field.name}", "value": field.value, "on_change": field.set}
    return h("label.field", h("span", label), h("input", **attributes), key=field.name)


def _written(value: object) -> str:
    return "none" if value is None else str(value)
