"""The page's entry point, called by the boot script."""

import js

from huit.app.session import Displaced
from huit.web import actions, address, dialogs, dom, keyboard, local_storage, saving
from huit.web.page import Page

_AFTER_FIRST_PAINT = 0.05  # seconds


def start() -> None:
    page = Page()
    dom.on_error(lambda error: _handle(page, error))
    actions.bind(page)
    dom.guarded(_open, page)


def _open(page: Page) -> None:
    given = address.take()
    address.apply_settings(page, given)
    page.session.take_over()
    address.open_table(page, given)
    _bind(page)
    address.open_dialog(page, given)
    dom.Timer().after(_AFTER_FIRST_PAINT, lambda: _settle_in(page))


def _bind(page: Page) -> None:
    keyboard.bind(page)
    dialogs.bind(page.flow.resume)
    saving.watch(page)
    dom.listen(js.window, "hashchange", lambda _event: address.open_dialog(page, address.take()))
    dom.listen(dom.document, "visibilitychange", lambda _event: page.flow.resume())
    for gesture in ("pointerup", "keydown"):
        dom.listen(dom.document, gesture, lambda _event: page.commentary.wake(), capture=True)
    on_resize = dom.lasting(lambda _entries: page.table.hand.arrange())
    js.ResizeObserver.new(on_resize).observe(dom.by_id("hand"))
    # The boot script opens these from the first moment, so they may be waiting for their content.
    for dialog, refresh in (("help", "panels.help.refresh"), ("menu", "menu.refresh")):
        if dom.by_id(dialog).open:
            actions.run(page, refresh)


def _settle_in(page: Page) -> None:
    """What can wait until the table is on screen."""
    from huit.web import dropping, install

    dropping.bind(page)
    install.start()
    local_storage.ask_to_persist()


def _handle(page: Page, error: Exception) -> None:
    if isinstance(error, Displaced):
        saving.step_aside(page)
    else:
        from huit.web import crash

        crash.report(page, error)
