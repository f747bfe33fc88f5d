"""The page's address."""

import js

from huit.app.address import Address, read_address
from huit.app.links import CHALLENGE_PARAMETERS, DEAL_PARAMETERS
from huit.web import actions, appearance, dialogs, dom
from huit.web.page import Page

_ONCE = (*CHALLENGE_PARAMETERS, *DEAL_PARAMETERS)  # a reload must not apply these again


def take() -> Address:
    """Read the address, and leave in it only what holds for the whole visit."""
    address = read_address(js.location.href)
    lasting = {key: value for key, value in address.parameters.items() if key not in _ONCE}
    js.history.replaceState(js.history.state, "", link_to(lasting))
    return address


def link_to(parameters: dict[str, str]) -> str:
    """An address of this copy of the game."""
    address = js.URL.new(js.location.pathname, js.location.origin)
    for key, value in parameters.items():
        address.searchParams.set(key, value)
    return str(address.href)


def apply_settings(page: Page, address: Address) -> None:
    page.settings.override("language", address.parameters.get("lang"))
    page.settings.override("speed", address.parameters.get("speed"))
    appearance.apply(page.settings)


def open_table(page: Page, address: Address) -> None:
    """Show the match that the address names, or else the saved one."""
    if any(key in address.parameters for key in _ONCE):
        from huit.web import invitation

        invitation.open_link(page, address.parameters)
    else:
        page.open()


def open_dialog(page: Page, address: Address) -> None:
    if name := address.dialog:
        dialogs.close_all()
        actions.run(page, f"panels.{name}.{'refresh' if name == 'help' else 'show'}")
        if name == "help":
            dom.by_id("help").showModal()
