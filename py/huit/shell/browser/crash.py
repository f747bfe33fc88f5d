"""What the person sees when our own code fails. The save is left as it was."""

import json
import traceback

import js

from dom import Child, h
from dom.screen import Screen
from huit.kit.browser.outbox import BrowserOutbox
from huit.kit.language import Wording, _
from huit.kit.widgets import button
from huit.play.setup import Setup, begin


def report(error: Exception, saved: str | None) -> None:
    """It draws on a screen of its own, since the game's may be what has failed."""
    trace = "".join(traceback.format_exception(error))
    js.console.error(trace)
    # If the saved match itself leads to the error, a reload alone would never get past it.
    way_out = h("a.button", _("New match"), href=f"?deal={begin(Setup()).deal}")
    told: Child = None

    def tell(wording: Wording) -> None:
        nonlocal told
        told = wording()
        screen.redraw()

    def download() -> None:
        outbox.offer_file("huit-americain-bug.json", _with_error(saved or "{}", trace))

    def draw() -> None:
        actions = [button(_("Download a bug report"), download), way_out]
        screen.patch(h("span", actions, h("span", told, role="status"), id="crash-actions"))

    js.huitBoot.showCrash(f"{type(error).__name__}: {error}")
    screen = Screen(draw)
    outbox = BrowserOutbox(screen, tell)
    screen.run(screen.redraw)


def _with_error(saved: str, trace: str) -> str:
    """The error is one more key of the record, so the file also imports as a match."""
    try:
        return json.dumps({**json.loads(saved), "error": trace}, indent=2)
    except (ValueError, TypeError):
        return saved
