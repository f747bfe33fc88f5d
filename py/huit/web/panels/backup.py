"""The backup dialog: files out, and the picker for files in."""

from huit.app.backup import everything, file
from huit.app.i18n import _, explain
from huit.app.panels.backup import backup_form
from huit.engine.refusal import Refusal
from huit.web import days, dialogs, dom, files, importing
from huit.web.page import Page


def show(_page: Page, _control: dom.Element) -> None:
    dialogs.show("backup", _("Backup"), backup_form())


def export_all(page: Page, _control: dom.Element) -> None:
    try:
        text = everything.export(page.session, page.store, page.settings)
    except Refusal as refusal:
        dialogs.tell(_("The backup cannot be written: {cause}.").format(cause=explain(refusal)))
    else:
        _offer(_("huit-americain-backup-{date}.json"), text)


def export_match(page: Page, _control: dom.Element) -> None:
    _offer(_("huit-americain-match-{date}.json"), file.write_match(page.session.main_match))


def browse(_page: Page, _control: dom.Element) -> None:
    dom.by_id("import").click()


def pick(page: Page, control: dom.Element) -> None:
    chosen = list(control.files)
    control.value = ""  # or picking the same file again would not be a change
    importing.read(page, chosen)


def _offer(template: str, text: str) -> None:
    files.offer(template.format(date=days.today().isoformat()), text)
