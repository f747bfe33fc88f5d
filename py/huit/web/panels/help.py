"""The help follows the rules in force."""

from huit.app.panels.help import help_text
from huit.web import dom
from huit.web.page import Page


def refresh(page: Page, _control: dom.Element) -> None:
    match = page.session.match
    dom.fill("help-body", help_text(match.rules, match.target))
