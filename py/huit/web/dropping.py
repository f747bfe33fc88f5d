"""A file dropped on the page is imported."""

from huit.web.page import Page


def bind(page: Page) -> None:
    """Listen for files."""
