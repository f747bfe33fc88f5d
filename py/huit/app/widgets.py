"""The controls that dialogs and notices are made of.

`action` names the function of `huit.web` that a control calls, such as "matches.new_match".
"""

from collections.abc import Mapping

from huit.app.markup import Attribute, Child, Node, h, icon


def button(
    label: Child,
    action: str,
    value: Attribute = None,
    *,
    symbol: str | None = None,
    primary: bool = False,
    **attributes: Attribute,
) -> Node:
    return h(
        "button.button.primary" if primary else "button.button",
        icon(symbol) if symbol else None,
        label,
        type="button",
        data_action=action,
        value=value,
        **attributes,
    )


def choice(legend: str, name: str, labels: Mapping[str, Child], chosen: str, action: str) -> Node:
    """A few exclusive options, side by side. `labels` is keyed by value."""
    options = [
        h(
            "label.option",
            h(
                "input",
                type="radio",
                id=f"{name}-{value}",
                name=name,
                value=value,
                checked=value == chosen,
                data_change=action,
                data_language=value if name == "language" else None,
            ),
            h("span", label),
        )
        for value, label in labels.items()
    ]
    return h("fieldset.choice", h("legend", legend), h("div.options", options))


def switch(label: Child, name: str, action: str, *, is_on: bool) -> Node:
    box = h(
        "input",
        type="checkbox",
        role="switch",
        id=f"switch-{name}",
        name=name,
        checked=is_on,
        data_change=action,
    )
    return h("label.switch", h("span", label), box)


def text_field(label: str, name: str, value: str, action: str, **attributes: Attribute) -> Node:
    box = h(
        "input",
        type="text",
        id=f"field-{name}",
        name=name,
        value=value,
        dir="auto",
        autocomplete="off",
        data_change=action,
        **attributes,
    )
    return h("label.field", h("span", label), box)
