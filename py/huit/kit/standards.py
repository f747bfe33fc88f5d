"""Queries, dates and lists are left to a library.

In the page it is the browser's, in `kit/browser/site.py`. The build and the tests have
`tools/standards.py`, and the command line needs none.
"""

from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias

if TYPE_CHECKING:
    from datetime import date

ListType: TypeAlias = Literal["conjunction", "disjunction"]


class Library(Protocol):
    def read_query(self, query: str) -> list[tuple[str, str]]: ...
    def write_date(self, day: "date", locale: str, /, **parts: str) -> str:
        """`parts` are the options of `Intl.DateTimeFormat`."""

    def separators(self, words: tuple[str, ...], locale: str, kind: ListType) -> list[str]:
        """What comes between each word of a list and the next."""


library: Library


def use(given: Library) -> None:
    global library  # noqa: PLW0603
    library = given
