"""Offline use, updates and installation. The boot script watches the browser; this speaks."""

from collections.abc import Callable
from typing import Protocol

from dom import h
from huit.kit.dialogs import Dialog, Dialogs
from huit.kit.language import Wording, _
from huit.kit.notices import Notices
from huit.kit.widgets import button


class Installer(Protocol):
    """See static/js/offline.js."""

    def promptInstall(self) -> None: ...  # noqa: N802
    def applyUpdate(self) -> None: ...  # noqa: N802


class Installation:
    def __init__(
        self,
        dialogs: Dialogs,
        notices: Notices,
        installer: Installer,
        is_connected: Callable[[], bool],
        *,
        is_by_hand: bool,
    ) -> None:
        self._dialogs = dialogs
        self._notices = notices
        self._installer = installer
        self._is_connected = is_connected
        self._is_by_hand = self.is_offered = is_by_hand
        self._status: Wording = lambda: _("The game is being stored for offline use.")

    def hear(self, news: str) -> None:
        match news:
            case "stored" | "ready":
                self._status = lambda: _("The game is ready for offline use.")
                if news == "stored":
                    self._notices.mention("offline", self._status)
            case "unavailable":
                self._status = lambda: _("The game could not be stored for offline use.")
            case "update":
                self._notices.show(
                    "update",
                    self._about_update,
                    lambda: button(_("Update"), self._installer.applyUpdate, primary=True),
                )
            case "installable" | "installed":
                self.is_offered = news == "installable"
        self._dialogs.redraw()

    def _about_update(self) -> str:
        if self._is_connected():
            return _("A new version is ready. After updating, the phones must be scanned again.")
        return _("A new version is ready. Your match will go on where it is.")

    def offer(self) -> None:
        if self._is_by_hand:
            steps = [
                _("Tap the browser’s Share button."),
                _("Choose “Add to Home Screen”."),
                _("Open the game from its new icon."),
            ]
            remark = _("The installed game keeps its own saves: use Backup to carry yours over.")
            body = [h("ol", (h("li", step) for step in steps)), h("p", remark)]
            self._dialogs.show(Dialog("install", _("Install the game"), body))
        else:
            self._dialogs.close()
            self.is_offered = False  # the browser lends its prompt once, and says if it has another
            self._installer.promptInstall()

    def about(self) -> None:
        free = _(
            "Huit américain is free, with no ads, no account and no tracking. "
            "Your matches stay on this device."
        )
        made = _(
            "It is written in Python, and runs in the page thanks to Pyodide. "
            "The court cards come from SVG-cards."
        )
        licences = h("a", _("Third-party licences"), href="notices.txt", target="_blank")

        def view() -> Dialog:
            status = h("p", self._status(), id="offline-status")
            return Dialog(
                "about", _("About"), [h("p", free), h("p", made), status, h("p", licences)]
            )

        self._dialogs.open(view)
