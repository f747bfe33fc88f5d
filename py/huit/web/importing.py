"""A file that was picked or dropped takes effect whole, or not at all. The notice says which."""

from collections.abc import Sequence
from typing import Any

from huit.app.backup import importing
from huit.app.i18n import _, explain
from huit.app.panels.backup import choices, news, refusal_text
from huit.engine import document
from huit.engine.refusal import Refusal
from huit.web import appearance, dialogs, dom, notice
from huit.web.page import Page

_TOPIC = "import"


def read(page: Page, files: Sequence[Any]) -> None:
    """`files` are the browser's `File` objects."""
    if len(files) > 1:
        _say(_("Import one file at a time. Nothing has changed."))
    elif files:
        try:
            document.check_size(files[0].size)
        except Refusal as refusal:
            _refuse(refusal)
        else:
            files[0].arrayBuffer().add_done_callback(lambda done: dom.guarded(_open, page, done))


def _open(page: Page, reading: Any) -> None:
    if reading.exception():  # a folder, or a file that has gone since it was chosen
        _refuse(Refusal("the browser could not read it"))
    elif page.flow.phase == "elsewhere" or not page.session.is_owner:
        _say(_("The match is open in another tab. Choose “Play here”, then import the file again."))
    else:
        content = reading.result().to_bytes()
        try:
            imported = importing.import_file(content, page.session, page.store, page.settings)
        except Refusal as refusal:
            _refuse(refusal)
        else:
            _show(page, imported)


def claim(page: Page, control: dom.Element) -> None:
    try:
        importing.claim(control.value, page.session)
    except Refusal as refusal:
        _say(_("This match cannot be counted: {cause}.").format(cause=explain(refusal)))
    else:
        notice.dismiss("replaced")
        _say(_("The match now counts in your statistics."))
        page.open()


def _show(page: Page, imported: importing.Imported) -> None:
    if imported.verdict == "review":
        from huit.web.panels.review import open_match

        _say(news(imported))
        open_match(page, imported.match)
        dialogs.tell(news(imported))
    elif imported.verdict == "nothing-new":
        _say(news(imported))
    else:
        appearance.apply(page.settings)
        notice.dismiss(_TOPIC, "replaced")  # what an earlier import said would now mislead
        buttons = choices(imported)
        notice.show("replaced" if buttons else _TOPIC, news(imported), *buttons)
        page.open()


def _refuse(refusal: Refusal) -> None:
    _say(refusal_text(refusal))


def _say(text: str) -> None:
    dialogs.close_all()
    notice.show(_TOPIC, text)
