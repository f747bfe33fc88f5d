"""The menu's own actions."""

from huit.app.panels.menu import menu
from huit.app.replay import before_last_decision
from huit.app.setup import setup_of
from huit.app.shelf import REPLACED
from huit.web import appearance, dom, focus
from huit.web.page import Page


def refresh(page: Page, _control: dom.Element) -> None:
    match = page.session.match
    items = menu(
        setup_of(page.session.main_match),
        can_undo=before_last_decision(match) is not None,
        can_review=bool(match.outcomes),
        has_replaced=bool(page.store.names(REPLACED)),
    )
    dom.fill("menu-items", None)  # a radio button keeps its state under equal markup
    dom.fill("menu-items", items)


def switch_language(page: Page, control: dom.Element) -> None:
    page.settings.update({"language": control.value})
    appearance.apply(page.settings)
    page.show()
    refresh(page, control)
    focus.move_to(dom.find("#menu [lang]"))
