"""Handing the person a link or a file, and saying what became of it."""

from collections.abc import Callable, Mapping

import js
from pyodide.ffi import to_js

from dom import h, weave
from dom.screen import Screen
from huit.kit.browser.site import is_apple_app, link_to
from huit.kit.language import Wording, _


class BrowserOutbox:
    def __init__(self, screen: Screen, tell: Callable[[Wording], None]) -> None:
        self._screen = screen
        self._tell = tell
        self._last_download = ""

    def share_link(self, message: str, parameters: Mapping[str, str], fragment: str = "") -> None:
        link = link_to(parameters) + (fragment and f"#{fragment}")
        words = (lambda: _("The link has been copied.")), (lambda: _("Copy this link:"))
        self._share(link, *words, text=message, url=link)

    def share_code(self, code: str) -> None:
        words = (lambda: _("The code has been copied.")), (lambda: _("Copy this code:"))
        self._share(code, *words, text=code)

    def _share(self, value: str, copied: Wording, label: Wording, **sheet: str) -> None:
        """By the system's share sheet, else by the clipboard, else by hand."""

        def show() -> None:
            box = h("input", readonly=True, value=value, id="shared-link", autofocus=True)
            self._tell(lambda: h("label.field", h("span", label()), box))

        def copy() -> None:
            if hasattr(js.navigator, "clipboard"):
                writing = js.navigator.clipboard.writeText(value)
                self._then(writing, lambda: self._tell(copied), show)
            else:
                show()

        if hasattr(js.navigator, "share"):
            self._then(js.navigator.share(**sheet), lambda: None, copy)
        else:
            copy()

    def offer_file(self, name: str, text: str) -> None:
        def telling(template: Callable[[], str]) -> Callable[[], None]:
            return lambda: self._tell(lambda: weave(template(), file=h("strong", name)))

        file = js.File.new(to_js([text]), name, type="application/json")
        failed = telling(
            lambda: _("The share sheet refused {file}, so it has not been saved. Try again.")
        )
        if not is_apple_app():  # where a download does nothing
            self._download(file)
            telling(lambda: _("Look for {file} among your downloads."))()
        elif hasattr(js.navigator, "share"):
            self._then(
                js.navigator.share(files=to_js([file])),
                telling(lambda: _("{file} has been handed to the app that you chose.")),
                failed,
                telling(lambda: _("Sharing was cancelled: {file} has not been saved.")),
            )
        else:
            failed()

    def _download(self, file: js.File) -> None:
        # An address must outlive its download, so each is freed when the next is made.
        js.URL.revokeObjectURL(self._last_download)
        self._last_download = js.URL.createObjectURL(file)
        link = js.document.createElement("a")
        link.setAttribute("href", self._last_download)
        link.setAttribute("download", file.name)
        link.click()

    def _then(
        self,
        request: "js.Promise[None]",
        on_success: Callable[[], None],
        on_failure: Callable[[], None],
        on_cancel: Callable[[], None] = lambda: None,
    ) -> None:
        def settle(done: "js.Promise[None]") -> None:
            error = done.exception()
            is_cancelled = getattr(error, "name", "") == "AbortError"  # the sheet was closed
            (on_success if error is None else on_cancel if is_cancelled else on_failure)()

        self._screen.when_settled(request, settle)
