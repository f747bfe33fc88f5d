"""The list of keys."""

from huit.app.i18n import _
from huit.app.shortcuts import key_list
from huit.web import dialogs, dom
from huit.web.page import Page


def show(_page: Page, _control: dom.Element) -> None:
    dialogs.show("keys", _("Keyboard"), key_list())
