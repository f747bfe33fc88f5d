"""Modal dialogs. Those that are not in index.html take turns in one element, the panel."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from huit.app.markup import Child, to_html
from huit.web import dom, focus, speech

if TYPE_CHECKING:
    from huit.web.page import Page

_on_leave: list[Callable[[], None]] = []


def show(
    name: str,
    title: str,
    content: Child,
    foot: Child = None,
    on_leave: Callable[[], None] | None = None,
) -> None:
    """Open the panel, or redraw it: the scroll stays, as does the focus on a control with an id.

    `name` becomes its `data-panel`. `on_leave` is called when it closes or gives way to another.
    """
    panel, body = dom.by_id("panel"), dom.by_id("panel-body")
    is_redraw = current() == name
    focused, scroll = dom.document.activeElement.id, body.scrollTop
    if not is_redraw:
        _leave()
    _on_leave[:] = [on_leave] if on_leave else []
    dom.mark(panel, data_panel=name)
    dom.fill("panel-title", title)
    # Not `dom.fill`: equal markup must still reset what the person has typed or ticked.
    body.innerHTML = to_html(content)
    dom.by_id("panel-foot").innerHTML = to_html(foot)
    if not panel.open:
        close_all()
        panel.showModal()
    body.scrollTop = scroll if is_redraw else 0
    if is_redraw and focused and (again := dom.document.getElementById(focused)):
        focus.move_to(again)
    elif not is_redraw:
        focus.move_to(dom.by_id("panel-close"))
    focus.rescue()


def current() -> str | None:
    """The name of the panel that is open."""
    panel = dom.by_id("panel")
    return panel.getAttribute("data-panel") if panel.open else None


def tell(message: Child) -> None:
    """Say something in the open panel: the notice and the log are out of reach behind it."""
    dom.by_id("panel-status").innerHTML = to_html(message)


def any_open() -> bool:
    return bool(dom.find("dialog[open]"))


def close_all() -> None:
    while dialog := dom.find("dialog[open]"):
        dialog.close()


def close(_page: "Page", _control: dom.Element) -> None:
    close_all()


def bind(on_all_closed: Callable[[], None]) -> None:
    began_on_backdrop = False
    first_clicked_in: str | None = None

    def on_close(_event: dom.DomEvent) -> None:
        if current() is None:
            _leave()
            dom.by_id("panel-body").innerHTML = dom.by_id("panel-foot").innerHTML = ""
        if not any_open():
            focus.rescue()
            speech.say()
            on_all_closed()

    def on_press(event: dom.DomEvent) -> None:
        nonlocal began_on_backdrop
        began_on_backdrop = event.target.tagName == "DIALOG"

    def on_click(event: dom.DomEvent) -> None:
        nonlocal first_clicked_in
        if event.detail < 2:
            first_clicked_in = current()
        elif current() not in (None, first_clicked_in):
            # The first half of a double click opened this panel: the second was not meant for it.
            event.preventDefault()
            event.stopPropagation()
            return
        # The second click of a double click lands on the backdrop of what the first one opened.
        if event.target.tagName == "DIALOG" and began_on_backdrop and event.detail < 2:
            event.target.close()
        elif event.target.closest("#menu [data-opens]"):
            dom.by_id("menu").close()

    dom.listen(dom.document, "close", on_close, capture=True)
    dom.listen(dom.document, "pointerdown", on_press)
    dom.listen(dom.document, "click", on_click, capture=True)


def _leave() -> None:
    tell(None)
    while _on_leave:
        _on_leave.pop()()
