"""What a patch changes, and what it leaves alone."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.dom.trees import evolved

FROM_DATA = """
    import json
    from itertools import count

    def built(child, numbers):
        if isinstance(child, str):
            return child
        tag, key, attributes, children = child
        number = next(numbers)
        inside = [built(each, numbers) for each in children]
        return h(tag, inside, key=key, svg=attributes, on_click=lambda: clicked.append(number))

    def view():
        numbers = count()
        return [built(child, numbers) for child in tree]

    tree, clicked = [], []
"""
# The same tree made from nothing, by the browser's own means and with no code of ours.
COMPARE = """(region, tree) => {
    const build = (child) => {
        if (typeof child === "string") return child;
        const [tag, , attributes, children] = child;
        const space = ["svg", "g", "circle"].includes(tag) ? "2000/svg" : "1999/xhtml";
        const element = document.createElementNS(`http://www.w3.org/${space}`, tag);
        for (const [name, value] of Object.entries(attributes)) {
            if (name === "style") element.style.cssText = value;
            else element.setAttribute(name, value);
        }
        element.append(...children.map(build));
        return element;
    };
    const describe = (node) => node.data ?? [
        node.namespaceURI,
        node.localName,
        [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
        node.matches("input, select") ? node.value : null,
        [...node.childNodes].map(describe),
    ];
    const fresh = document.createElement("div");
    fresh.append(...tree.map(build));
    fresh.normalize();
    return [region, fresh].map((root) => JSON.stringify([...root.childNodes].map(describe)));
}"""
CLICK_ALL = """region => [...region.querySelectorAll("*")]
    .map((element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }))).length"""

FIELDS = """
    order, texts, title = ["a", "b", "c"], {}, "before"

    def field(name):
        def keep(text):
            texts[name] = text.strip()

        box = h("input", type="text", aria_label=name, value=texts.get(name), on_change=keep)
        return h("div", title, box, key=name)

    def view():
        return map(field, order)
"""


@pytest.mark.parametrize("seed", range(4))
def test_after_any_patches_the_document_is_a_fresh_rendering(sandbox, seed):
    dice, tree = Random(seed), []
    sandbox.show(FROM_DATA)
    for step in range(40):
        tree = evolved(dice, tree)
        sandbox.change(f"tree = json.loads({json.dumps(tree)!r})")
        patched, fresh = sandbox.element.evaluate(COMPARE, tree)
        assert json.loads(patched) == json.loads(fresh), step
    elements = sandbox.element.evaluate(CLICK_ALL)
    assert json.loads(sandbox.run("json.dumps(clicked)")) == [*range(elements)] != []


@pytest.mark.parametrize(
    "change", ["title = 'after'", "order = ['b', 'c', 'a']", "order = ['c', 'd', 'b']"]
)
def test_the_focus_the_caret_and_the_typed_text_survive(sandbox, change):
    sandbox.show(FIELDS)
    field, keyboard = sandbox.element.get_by_label("b"), sandbox.page.keyboard
    field.click()
    keyboard.type(" one four ")
    for _ in "four ":
        keyboard.press("ArrowLeft")
    sandbox.change(change)
    keyboard.type("two ")
    expect(field).to_be_focused()
    expect(field).to_have_value(" one two four ")
    assert sandbox.run("texts['b']") == "one two four"


def test_a_field_that_is_not_being_typed_in_follows_its_value(sandbox):
    sandbox.show(FIELDS)
    sandbox.element.get_by_label("a").fill("typed")
    sandbox.element.get_by_label("b").focus()
    sandbox.change("texts['a'] = 'given'")
    expect(sandbox.element.get_by_label("a")).to_have_value("given")


def test_what_something_else_has_added_to_the_page_does_not_mislead_a_patch(sandbox):
    sandbox.show("words = 'ab'\ndef view(): return [h('p', word, key=word) for word in words]")
    sandbox.element.evaluate("region => region.prepend(document.createElement('hr'))")
    sandbox.change("words = 'bc'")
    assert sandbox.element.inner_html() == "<p>b</p><p>c</p>"
