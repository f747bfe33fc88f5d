"""Files that are picked, or dropped on the page."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import js
from js import Event, File, document

from dom.screen import Screen
from dom.timer import Timer
from huit.kit.language import _

if TYPE_CHECKING:
    from huit.features.backup.inbox import Inbox

# Leaving the window is not reliably reported, but `dragover` repeats for as long as a drag lasts.
_SILENCE = 0.6  # seconds


def accept_drops(screen: Screen, on_files: Callable[[Sequence[File]], None]) -> None:
    timer = Timer(screen)

    def stop_inviting() -> None:
        document.body.removeAttribute("data-dropping")

    def on_drag(event: Event) -> None:
        if not (event.dataTransfer and "Files" in list(event.dataTransfer.types)):
            return
        event.preventDefault()  # or the browser would leave the game to show the file
        if event.type == "drop":
            stop_inviting()
            on_files(list(event.dataTransfer.files))
        else:
            document.body.setAttribute("data-dropping", _("Drop the file to import it"))
            timer.after(_SILENCE, stop_inviting)

    for kind in ("dragenter", "dragover", "drop"):
        screen.listen(document, kind, on_drag)


def read(files: Sequence[File], screen: Screen, inbox: "Inbox") -> None:
    def on_read(reading: "js.Promise[js.ArrayBuffer]") -> None:
        inbox.receive(None if reading.exception() else reading.result().to_bytes())

    if files and inbox.admits([file.size for file in files]):
        screen.when_settled(files[0].arrayBuffer(), on_read)
