"""A file dropped on the page is imported."""

from huit.app.i18n import _
from huit.web import dom
from huit.web.page import Page

# Leaving the window is not reliably reported, but `dragover` repeats for as long as a drag lasts.
_SILENCE = 0.6  # seconds


def bind(page: Page) -> None:
    timer = dom.Timer()

    def on_drag(event: dom.DomEvent) -> None:
        if _carries_files(event):
            event.preventDefault()
            dom.mark(dom.body, data_dropping=_("Drop the file to import it"))
            timer.after(_SILENCE, _stop_inviting)

    def on_drop(event: dom.DomEvent) -> None:
        if _carries_files(event):
            event.preventDefault()  # or the browser would leave the game to show the file
            _stop_inviting()
            from huit.web import importing

            importing.read(page, list(event.dataTransfer.files))

    dom.listen(dom.document, "dragenter", on_drag)
    dom.listen(dom.document, "dragover", on_drag)
    dom.listen(dom.document, "drop", on_drop)


def _carries_files(event: dom.DomEvent) -> bool:
    return bool(event.dataTransfer) and "Files" in list(event.dataTransfer.types)


def _stop_inviting() -> None:
    dom.mark(dom.body, data_dropping=None)
