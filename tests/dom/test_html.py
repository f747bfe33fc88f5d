from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from dom import h, to_html, weave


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


def test_an_empty_element_is_closed_unless_it_is_void():
    assert to_html([h("p"), h("br"), "a"]) == "<p></p><br>a"


def test_a_style_goes_out_as_data_since_a_policy_may_forbid_it():
    assert to_html(h("p", style="top:0", key=1, on_click=list)) == '<p data-style="top:0"></p>'
