"""The backup dialog: files out, and the picker for files in."""

from huit.app.backup import everything, file
from huit.app.i18n import _
from huit.app.panels.backup import backup_form
from huit.web import days, dialogs, dom, files, importing
from huit.web.page import Page


def show(_page: Page, _control: dom.Element) -> None:
    dialogs.show("backup", _("Backup"), backup_form())


def export_all(page: Page, _control: dom.Element) -> None:
    backup = everything.gather(page.store, page.settings, page.session.main_match)
    _offer(_("huit-americain-backup-{date}.json"), file.write_backup(backup))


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
