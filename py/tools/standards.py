"""A `huit.kit.standards.Library` for where there is no browser. Babel has the data of `Intl`."""

from datetime import date
from urllib.parse import parse_qsl

from babel.dates import format_skeleton
from babel.lists import format_list

from huit.kit.standards import ListType

_SHORT_FORMS = {"year": "y", "month": "MMM", "day": "d"}


def read_query(query: str) -> list[tuple[str, str]]:
    return parse_qsl(query, keep_blank_values=True)


def write_date(day: date, locale: str, /, **parts: str) -> str:
    skeleton = "".join(letters for part, letters in _SHORT_FORMS.items() if part in parts)
    return format_skeleton(skeleton, day, locale=locale.replace("-", "_"))


def separators(words: tuple[str, ...], locale: str, kind: ListType) -> list[str]:
    """Unlike `Intl`, Babel keeps the Spanish "y" before the sound i."""
    marks, code = ["|"] * len(words), locale.replace("-", "_")
    return format_list(marks, "or" if kind == "disjunction" else "standard", code).split("|")[1:-1]
