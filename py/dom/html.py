"""Nodes as HTML. Text is escaped on this one way out, so it can never become markup."""

from dom.nodes import Child, Node, flatten

# A content security policy may forbid `style` in markup, and `in-view` is no attribute of HTML's.
# Both go out as data, for `dom.patch` to act on.
DEFERRED = {"style": "data-style", "in-view": "data-in-view"}

_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})


def escape(text: str) -> str:
    """Several times quicker than `str.translate`, which looks each letter up."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;").replace("\0", "\ufffd")


def to_html(content: Child) -> str:
    return "".join(map(_serialise, flatten(content)))


def _serialise(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = "".join(
        [f' {DEFERRED.get(name, name)}="{escape(text)}"' for name, text in node.attributes.items()]
    )
    if node.tag in _VOID:
        return f"<{node.tag}{attributes}>"
    return f"<{node.tag}{attributes}>{''.join(map(_serialise, node.children))}</{node.tag}>"
