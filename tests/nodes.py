"""Finding things in a drawing, and operating its controls."""

from dom import Node, to_text
from dom.nodes import flatten


def elements(content, *tags):
    """Every element, or those with one of these tags, in document order."""
    for node in flatten(content):
        if isinstance(node, Node):
            if not tags or node.tag in tags:
                yield node
            yield from elements(node.children, *tags)


def having(content, **wanted):
    """The elements with these attributes, spelt as for `h`."""
    pairs = {name.replace("_", "-"): str(value) for name, value in wanted.items()}.items()
    return [node for node in elements(content) if pairs <= node.attributes.items()]


def only(content, **wanted):
    (node,) = having(content, **wanted)
    return node


def classes(node):
    return node.attributes.get("class", "").split()


def of_class(content, name):
    return [node for node in elements(content) if name in classes(node)]


def plain(content):
    """The text, with every run of spaces of any kind as one ordinary space."""
    return " ".join(to_text(content).split())


def controls(content, label=None):
    """Each control within a person's reach, with the name that a screen reader would give it."""
    for node in flatten(content):
        if not isinstance(node, Node) or {"hidden", "inert", "disabled"} & node.attributes.keys():
            continue
        if node.tag in ("button", "input", "select"):
            yield node.attributes.get("aria-label") or label or plain(node), node
        elif node.tag == "label":
            yield from controls(node.children, plain(next(elements(node, "span"), None)))
        else:
            yield from controls(node.children)


def control(content, name):
    """The one control with this name, test id or id."""
    reachable = list(controls(content))
    found = [
        node
        for label, node in reachable
        if name in (label, node.attributes.get("data-testid"), node.attributes.get("id"))
    ]
    assert len(found) == 1, f"{len(found)} of {name!r} in {[label for label, _ in reachable]}"
    return found[0]


def press(node):
    if node.tag == "input":
        is_radio = node.attributes["type"] == "radio"
        node.handlers["toggle"](is_radio or "checked" not in node.attributes)
    else:
        node.handlers["click"]()


def enter(node, value):
    """Type in a field, or pick one of a list's options."""
    if node.tag == "select":
        assert "disabled" not in only(node.children, value=value).attributes
    node.handlers["change"](str(value))
