"""The backup dialog: files out, and the way to the picker for files in."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dom import Node, h
from huit.engine.refusal import Refusal
from huit.kit.device import Calendar, Outbox
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.language import _, explain
from huit.kit.settings import Settings
from huit.kit.storage import Store
from huit.kit.widgets import button
from huit.play.session import Session
from huit.play.waiting import Waiting


class BackupDialog(NamedTuple):
    dialogs: Dialogs
    session: Session
    store: Store
    settings: Settings
    calendar: Calendar
    outbox: Outbox
    pick_file: Callable[[], None]
    waiting: Waiting

    def open(self) -> None:
        why = _(
            "Your matches stay on this device. A file keeps them safe, or takes them to another."
        )
        merging = _(
            "Its statistics are added to yours, and nothing is counted twice. "
            "Your match is put aside, not lost."
        )
        everything = _("Your matches, players, statistics, settings and rule sets.")
        match = _("Your match alone, to play on elsewhere or to show to someone.")
        body = [
            h("p", why),
            _offer("export-all", _("Export everything"), everything, self._export_all),
            _offer("export-match", _("Export the match"), match, self._export_match),
            _offer("browse", _("Import a file"), merging, self.pick_file),
            h("p.muted.backup-drop", _("You can also drop a file anywhere on the page.")),
        ]
        self.dialogs.show(Dialog("backup", _("Backup"), body))

    def _export_all(self) -> None:
        from huit.features.backup import everything  # much code, which opening does not need

        def refuse(refusal: Refusal) -> None:
            failure = _("The backup cannot be written: {cause}.")
            self.dialogs.tell(failure.format(cause=explain(refusal)))

        job = everything.exporting(self.session, self.store, self.settings)
        hand_over = partial(self._hand_over, _("huit-americain-backup-{date}.json"))
        self.waiting.run(_("Export everything"), job, hand_over, refuse)

    def _export_match(self) -> None:
        from huit.features.backup import file

        text = file.write_match(self.session.main_match)
        self._hand_over(_("huit-americain-match-{date}.json"), text)

    def _hand_over(self, name: str, text: str) -> None:
        self.outbox.offer_file(name.format(date=self.calendar.today().isoformat()), text)


def _offer(name: str, label: str, about: str, action: Callable[[], None]) -> Node:
    is_main = name == "export-all"
    control = button(
        label,
        action,
        symbol="upload" if name == "browse" else "download",
        primary=is_main,
        aria_describedby=f"about-{name}",
        data_testid=name if is_main else None,
    )
    return h("div.backup-offer", control, h("p.muted", about, id=f"about-{name}"))
