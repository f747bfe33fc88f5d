"""A file that was picked or dropped takes effect whole, or not at all. The notice says which."""

from collections.abc import Sequence
from typing import Any

from huit.app.backup import everything
from huit.app.backup.arrival import Kinship, welcome
from huit.app.backup.file import Backup, read_file
from huit.app.i18n import _, explain
from huit.app.panels.backup import report
from huit.app.setup import is_playable
from huit.engine import document
from huit.engine.match import Match
from huit.engine.refusal import Refusal
from huit.web import appearance, dialogs, dom, matches, notice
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
        try:
            content = read_file(reading.result().to_bytes())
            if isinstance(content, Backup):
                _take_backup(page, content)
            else:
                _take_match(page, content)
        except Refusal as refusal:
            _refuse(refusal)


def _take_match(page: Page, match: Match) -> None:
    if not is_playable(match):
        from huit.web.panels.review import open_match

        news = _("This match can only be reviewed. Your own is unchanged.")
        _say(news)
        open_match(page, match)
        dialogs.tell(news)
        return
    match, kinship = welcome(match, page.session.main_match)
    special = {
        "same": _("This match is already on the table. Nothing has changed."),
        "earlier": _("An earlier point of your match has been imported."),
    }
    _seat(page, match, special.get(kinship, _("The match has been imported.")), kinship)


def _take_backup(page: Page, backup: Backup) -> None:
    gains = everything.take_in(page.store, page.settings, backup)
    appearance.apply(page.settings)
    match, kinship = welcome(backup.match, page.session.main_match)
    if gains.leaves_match(kinship):
        kept = _("Its match has been played further since, so yours stays on the table.")
        _say(f"{report(gains)} {kept}")
        page.open()
    else:
        _seat(page, match, report(gains), kinship)


def _seat(page: Page, match: Match, news: str, kinship: Kinship) -> None:
    _clear()
    if kinship in ("same", "later"):  # the person's match goes on: nothing is replaced
        page.session.leave_side()
        page.session.update(match)
        page.open()
    elif matches.replace(page, match, news, keep_any=True):
        return
    _say(news)


def _refuse(refusal: Refusal) -> None:
    text = _("This file cannot be imported: {cause}. Nothing has changed.")
    _say(text.format(cause=explain(refusal)))


def _say(text: str) -> None:
    dialogs.close_all()
    notice.show(_TOPIC, text)


def _clear() -> None:
    """Make way for the news. What an earlier import said would now mislead."""
    dialogs.close_all()
    notice.dismiss(_TOPIC, "replaced")
