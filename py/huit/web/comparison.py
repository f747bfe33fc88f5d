"""The person's result beside another's."""

from huit.web.page import Page


def draw(page: Page) -> None:
    """Fill `#comparison`."""
