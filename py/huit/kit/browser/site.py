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
    return getattr(js.navigator, "standalone", None) is True


def installs_by_hand() -> bool:
    """iOS has no prompt. It alone has `standalone` and a touch screen: false until installed."""
    return getattr(js.navigator, "standalone", None) is False and js.navigator.maxTouchPoints > 0
