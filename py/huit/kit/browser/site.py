"""Where this copy of the game runs, and the browser's own ways with queries, dates and lists."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import js
from pyodide.ffi import to_js

from huit.kit.standards import ListType

if TYPE_CHECKING:
    from datetime import date

_EPOCH = 719_163  # 1 January 1970, as `date.toordinal` counts
_DAY = 86_400_000.0  # milliseconds


def read_query(query: str) -> list[tuple[str, str]]:
    return [(key, value) for key, value in js.URLSearchParams.new(query).entries()]


@cache
def write_date(day: "date", locale: str, /, **parts: str) -> str:
    return _date_format(locale, **parts).format((day.toordinal() - _EPOCH) * _DAY)


@cache  # slow to make
def _date_format(locale: str, /, **parts: str) -> "js.Intl.DateTimeFormat":
    return js.Intl.DateTimeFormat.new(locale, timeZone="UTC", **parts)


@lru_cache
def separators(words: tuple[str, ...], locale: str, kind: ListType) -> list[str]:
    # With its accent set apart, "Íñigo" starts with an i, before which the Spanish "y" is "e".
    apart = [js.String.prototype.normalize.call(word or "-", "NFD") for word in words]
    parts = js.Intl.ListFormat.new(locale, type=kind).formatToParts(to_js(apart))
    return [part.value for part in parts if part.type == "literal"]


def link_to(parameters: Mapping[str, str]) -> str:
    address = js.URL.new(js.location.pathname, js.location.origin)
    for key, value in parameters.items():
        address.searchParams.set(key, value)
    return address.href


def is_apple_app() -> bool:
    """Installed on an iPhone or an iPad, where no link arrives and no download leaves."""
    return _is_standalone_on_ios() is True


def installs_by_hand() -> bool:
    """iOS has no prompt."""
    return _is_standalone_on_ios() is False


def _is_standalone_on_ios() -> bool | None:
    """None on any other system. A Mac has `standalone` too, but no touch screen."""
    return getattr(js.navigator, "standalone", None) if js.navigator.maxTouchPoints else None
