"""Handing the person a file."""

import js
from pyodide.ffi import to_js

from huit.web import dom

_last_address: list[str] = []


def offer(name: str, text: str) -> None:
    # An address must outlive its download, so each is freed when the next is made.
    while _last_address:
        js.URL.revokeObjectURL(_last_address.pop())
    blob = js.Blob.new(to_js([text]), dom.options(type="application/json"))
    link = dom.document.createElement("a")
    link.href = js.URL.createObjectURL(blob)
    link.download = name
    _last_address.append(link.href)
    link.click()
