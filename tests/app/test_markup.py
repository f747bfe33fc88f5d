from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from huit.app.markup import h, to_html, to_text, weave


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, attrs))

    def handle_data(self, data):
        self.text += data


@given(st.text("<>&\"'b/=;amp {}"))
def test_text_never_becomes_markup(text):
    parsed = Parsed(to_html(h("p", weave("{name}", name=text), title=text)))
    assert (parsed.tags, parsed.text) == ([("p", [("title", text)])], text)


def test_classes_booleans_and_missing_values():
    node = h("input.a.b", for_="x", checked=True, disabled=False, value=None, aria_pressed=False)
    assert to_html(node) == '<input class="a b" for="x" checked="" aria-pressed="false">'


def test_children_are_flattened():
    assert to_text(h("p", ["a", [0, None, h("b", "c")]])) == "a0c"
