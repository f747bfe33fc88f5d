"""Where this copy of the game runs."""

from collections.abc import Mapping

import js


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
