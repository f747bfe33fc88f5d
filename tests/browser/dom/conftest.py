"""One page for all these tests, since they need only its interpreter."""

from itertools import count
from textwrap import dedent

import pytest

from tests.browser.conftest import CONTEXT_DEFAULTS, PATIENCE_MS
from tests.browser.driver import Game

_ADD_ELEMENT = """id => {
    const element = Object.assign(document.createElement("div"), { id });
    element.style.cssText = "position: fixed; inset: 0; z-index: 9999; background: white";
    document.body.append(element);
}"""
_RUN = """async ([code, name]) => {
    const python = await huitBoot.python;
    const globals = ((window.namespaces ??= {})[name] ??= python.toPy({}));
    return python.runPython(code, { globals });
}"""
# A screen listens for the life of the page, so each test has a region that no other has drawn.
_numbers = count()


class Sandbox:
    """An empty element over the game, and a Python namespace of its own."""

    def __init__(self, page, name):
        self.page = page
        self.name = name
        self.element = page.locator(f"#{name}")
        page.evaluate(_ADD_ELEMENT, name)

    def run(self, code):
        return self.page.evaluate(_RUN, [dedent(code), self.name])

    def show(self, code):
        """Run code that defines `view()`, and keep drawing what that returns."""
        self.run("from dom import h\nfrom dom.screen import Screen")
        self.run(code)
        self.run(f"screen = Screen(lambda: screen.patch(h('div', view(), id={self.name!r})))")
        self.change("")

    def change(self, code):
        self.run(code)
        self.run("screen.run(screen.redraw)")


@pytest.fixture(scope="package")
def _shared_page(browser, site):
    with browser.new_context(**CONTEXT_DEFAULTS) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield Game(context.new_page(), site).open(deal=1).page


@pytest.fixture
def new_sandbox(_shared_page):
    made, errors = [], []

    def note(error):
        errors.append(error.message)

    def make(name):
        made.append(Sandbox(_shared_page, name))
        return made[-1]

    _shared_page.on("pageerror", note)
    yield make
    for sandbox in made:
        sandbox.element.evaluate("element => element.remove()")
    _shared_page.remove_listener("pageerror", note)
    assert not errors


@pytest.fixture
def sandbox(new_sandbox):
    return new_sandbox(f"sandbox-{next(_numbers)}")
