"""From an event to its handler, and on to the next drawing."""

import re

from playwright.sync_api import expect

from tools.project import ROOT


def test_the_example_in_the_manual_runs(new_sandbox):
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    sandbox = new_sandbox("counter")
    sandbox.run(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    button = sandbox.element.get_by_role("button")
    for clicks in range(3):
        expect(button).to_have_text(f"Clicked {clicks} times")
        button.click()


def test_the_innermost_handler_of_the_latest_drawing_is_called_once(sandbox):
    sandbox.show("""
        heard, names, drawing = [], "abc", 1

        def row(name):
            def hear(part, drawn=drawing):
                return lambda: heard.append(f"{part} {name}{drawn}")

            button = h("button", h("b", f"Press {name}"), on_click=hear("button"))
            return h("li", "Text ", h("i", f"Row {name}"), button, key=name, on_click=hear("row"))

        def view():
            return h("ul", map(row, names))
    """)
    for change in ("", "names = 'cab'", "drawing = 2"):  # the last changes nothing that shows
        sandbox.change(change)
        sandbox.element.get_by_text("Press a").click()
        sandbox.element.get_by_text("Row c").click()
    assert sandbox.run("', '.join(heard)") == (
        "button a1, row c1, button a1, row c1, button a2, row c2"
    )


def test_a_select_whose_change_is_refused_goes_back(sandbox):
    sandbox.show("""
        asked, chosen = [], "a"

        def choose(value):
            global chosen
            asked.append(value)
            chosen = chosen if value == "refused" else value

        def view():
            options = [h("option", v, value=v, selected=v == chosen) for v in ("a", "b", "refused")]
            return h("select", options, on_change=choose)
    """)
    select = sandbox.element.get_by_role("combobox")
    for picked, shown in (("refused", "a"), ("b", "b"), ("refused", "b")):
        select.select_option(picked)
        expect(select).to_have_value(shown)
    assert sandbox.run("' '.join(asked)") == "refused b refused"


def test_a_key_is_kept_from_the_browser_only_if_its_handler_used_it(sandbox):
    sandbox.show("def view(): return h('p', h('input'), on_key=lambda key: key in 'xa')")
    field = sandbox.element.get_by_role("textbox")
    field.press_sequentially("oxo")
    expect(field).to_have_value("oo")
    field.press("ControlOrMeta+a")  # a shortcut is never offered to it
    field.press("z")
    expect(field).to_have_value("z")


def test_a_promise_is_heard_whether_it_is_kept_or_broken(sandbox):
    sandbox.page.evaluate("() => { window.promises = { kept: Promise.resolve(8) } }")
    sandbox.show("news = []\ndef view(): return ' '.join(news)")
    sandbox.run("""
        import js

        def hear(settled):
            error = settled.exception()
            news.append(f"broken {error.name}" if error else f"kept {settled.result()}")
            screen.redraw()

        screen.when_settled(js.promises.kept, hear)
        screen.when_settled(js.Promise.reject(js.RangeError.new()), hear)
    """)
    expect(sandbox.element).to_have_text("kept 8 broken RangeError")
