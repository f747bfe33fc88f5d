"""The menu's own actions."""

from huit.app import shelf
from huit.app.panels.menu import menu
from huit.app.replay import before_last_decision
from huit.app.setup import setup_of
from huit.web import appearance, dom, focus, install
from huit.web.page import Page


def refresh(page: Page, _control: dom.Element) -> None:
    match = page.session.match
    items = menu(
        setup_of(match),
        can_undo=before_last_decision(match) is not None,
        can_review=bool(match.outcomes),
        has_shelf=not shelf.is_empty(page.store),
        misses_links=install.is_apple_app(),
    )
    dom.fill("menu-items", items)


def switch_language(page: Page, control: dom.Element) -> None:
    page.settings.update({"language": control.value})
    appearance.apply(page.settings)
    page.show()
    refresh(page, control)
    focus.move_to(dom.find("#menu [lang]"))
