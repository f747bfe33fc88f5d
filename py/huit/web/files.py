"""Handing the person a file, and saying what became of it."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import to_js

from huit.app.words.files import Delivery, delivery_news
from huit.web import dialogs, dom, install, notice, sharing

_last_address: list[str] = []


def offer(name: str, text: str) -> None:
    """Call from a click: the share sheet asks for a gesture."""

    def tell(delivery: Delivery) -> None:
        if dialogs.current():
            dialogs.tell(delivery_news(delivery, name))
        else:
            notice.show("file", delivery_news(delivery, name))

    file = js.File.new(to_js([text]), name, dom.options(type="application/json"))
    if install.is_apple_app():  # where a download does nothing
        _share(file, tell)
    else:
        _download(file)
        tell("downloaded")


def _share(file: Any, tell: Callable[[Delivery], None]) -> None:
    if not hasattr(js.navigator, "share"):
        tell("failed")
        return
    sharing.then(
        js.navigator.share(dom.options(files=[file])),
        on_success=lambda: tell("shared"),
        on_failure=lambda: tell("failed"),
        on_cancel=lambda: tell("cancelled"),
    )


def _download(file: Any) -> None:
    # An address must outlive its download, so each is freed when the next is made.
    while _last_address:
        js.URL.revokeObjectURL(_last_address.pop())
    link = dom.document.createElement("a")
    link.href = js.URL.createObjectURL(file)
    link.download = file.name
    _last_address.append(link.href)
    link.click()
