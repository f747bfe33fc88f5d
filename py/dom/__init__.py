"""A small layer between Python and the document.

Describe the page with `h`, as values that need no browser. A `dom.screen.Screen` makes the document
match them, and calls their handlers.
"""

from dom.attributes import Attributes
from dom.html import to_html
from dom.nodes import Child, Node, h, to_text, weave

__all__ = ["Attributes", "Child", "Node", "h", "to_html", "to_text", "weave"]
