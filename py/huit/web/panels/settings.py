"""The settings dialog. Each change takes effect, and is saved, at once."""

from huit.app import tips
from huit.app.i18n import _
from huit.app.panels.settings import SWITCHES, settings_form
from huit.web import appearance, dialogs, dom
from huit.web.page import Page


def show(page: Page, _control: dom.Element) -> None:
    dialogs.show("settings", _("Settings"), settings_form(page.settings))


def change(page: Page, control: dom.Element) -> None:
    key = control.name
    value = SWITCHES[key][control.checked] if key in SWITCHES else control.value
    page.settings.update({key: value})
    appearance.apply(page.settings)
    if key == "autodraw":
        page.flow.reconsider()
    page.show()
    if key == "language":
        show(page, control)


def reset_tips(page: Page, _control: dom.Element) -> None:
    page.store.set(tips.KEY, None)
    dialogs.tell(_("The tips will be shown again."))
