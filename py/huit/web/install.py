"""Offline use, updates and installation. The boot script watches the browser; this speaks."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import js

from huit.app.i18n import LANGUAGES, _, language, set_language
from huit.app.markup import h
from huit.app.widgets import button
from huit.web import dialogs, dom, notice

if TYPE_CHECKING:
    from huit.web.page import Page


def start() -> None:
    dom.by_id("install-item").hidden = not _installs_by_hand()
    _set_status(lambda: _("The game is being stored for offline use."))
    js.huitBoot.offline.start(dom.lasting(_hear))


def offer(_page: "Page", _control: dom.Element) -> None:
    if _installs_by_hand():
        steps = [
            _("Tap the browser’s Share button."),
            _("Choose “Add to Home Screen”."),
            _("Open the game from its new icon."),
        ]
        remark = _("The installed game keeps its own saves: use Backup to carry yours over.")
        content = [h("ol", (h("li", step) for step in steps)), h("p", remark)]
        dialogs.show("install", _("Install the game"), content)
    else:
        dialogs.close_all()
        # The browser lends its prompt once, and says so again if it has another.
        dom.by_id("install-item").hidden = True
        js.huitBoot.offline.promptInstall()


def update(_page: "Page", _control: dom.Element) -> None:
    js.huitBoot.offline.applyUpdate()


def is_apple_app() -> bool:
    """Installed on an iPhone or an iPad, where no link arrives and no download leaves."""
    return getattr(js.navigator, "standalone", None) is True


def _installs_by_hand() -> bool:
    """iOS has no prompt. It alone has `standalone` and a touch screen: false until installed."""
    return getattr(js.navigator, "standalone", None) is False and js.navigator.maxTouchPoints > 0


def _hear(news: str) -> None:
    match news:
        case "stored":
            _set_status(_ready)
            notice.show("offline", _ready(), quiet=True)
        case "ready":
            _set_status(_ready)
        case "unavailable":
            _set_status(lambda: _("The game could not be stored for offline use."))
        case "update":
            notice.show(
                "update",
                _("A new version is ready. Your match will go on where it is."),
                button(_("Update"), "install.update", primary=True),
            )
        case "installable" | "installed":
            dom.by_id("install-item").hidden = news == "installed"


def _ready() -> str:
    return _("The game is ready for offline use.")


def _set_status(wording: Callable[[], str]) -> None:
    """Write it in both languages, like the texts of index.html, so that it follows a switch."""
    status, in_use = dom.by_id("offline-status"), language()
    for other in LANGUAGES:
        set_language(other)
        status.setAttribute(f"data-{other}", wording())
    set_language(in_use)
    status.textContent = wording()
