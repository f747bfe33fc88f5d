"""From a control to the function that it names, with one listener for the whole page.

`data-action="panels.settings.show"` (on a click) and `data-change="…"` call that function of this
package with the page and the control. Its module is imported only then, which keeps every dialog
off the start path.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from huit.web import dom

if TYPE_CHECKING:
    from huit.web.page import Page


def run(page: "Page", action: str, control: dom.Element = None) -> None:
    module, _dot, function = action.rpartition(".")
    getattr(import_module(f"huit.web.{module}"), function)(page, control)


def bind(page: "Page") -> None:
    def on_click(event: dom.DomEvent) -> None:
        control = event.target.closest("[data-action]")
        if control and not page.gestures.is_stray(event, control):
            run(page, control.getAttribute("data-action"), control)

    def on_change(event: dom.DomEvent) -> None:
        if action := event.target.getAttribute("data-change"):
            run(page, action, event.target)

    dom.listen(dom.document, "click", on_click)
    dom.listen(dom.document, "change", on_change)
