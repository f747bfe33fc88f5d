"""The choice of rules."""

from huit.web.page import Page


def open_link(page: Page, token: str) -> None:
    """Offer the rule set that a link carries."""
