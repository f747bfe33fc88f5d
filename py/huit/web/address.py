"""What the page's address asks for."""

import js

from huit.app import links
from huit.app.i18n import _, explain
from huit.app.setup import begin
from huit.engine.refusal import Refusal
from huit.web import actions, dialogs, dom, matches, notice
from huit.web.page import Page

_CHALLENGE_PARAMETERS = ("challenge", "result")
_FRAGMENTS = ("rules", "settings", "statistics", "backup", "daily", "history", "review", "help")


def parameters() -> dict[str, str]:
    query = js.URLSearchParams.new(js.location.search)
    return {key: query.get(key) for key in js.Array.from_(query.keys())}


def link_to(parameters: dict[str, str]) -> str:
    """An address of this copy of the game."""
    address = js.URL.new(js.location.pathname, js.location.origin)
    for key, value in parameters.items():
        address.searchParams.set(key, value)
    return str(address.href)


def open_table(page: Page, given: dict[str, str]) -> None:
    """Show the match that the address names, or else the saved one."""
    if any(key in given for key in _CHALLENGE_PARAMETERS):
        from huit.web import invitation

        forget(*_CHALLENGE_PARAMETERS, *links.DEAL_PARAMETERS)
        invitation.open_link(page, given)
    elif "deal" in given:
        forget(*links.DEAL_PARAMETERS)
        _open_deal(page, given)
    else:
        page.flow.open()
        if "rules" in given:
            from huit.web.panels import rules

            forget("rules")
            rules.open_link(page, given["rules"])


def _open_deal(page: Page, given: dict[str, str]) -> None:
    try:
        setup, deal = links.read_deal_link(given)
    except Refusal as refusal:
        warn_bad_link(refusal)
        page.flow.open()
        return
    if links.is_same_game(page.session.main_match, setup, deal):
        page.session.leave_side()
        page.flow.open()
    else:
        matches.replace(
            page, begin(setup, deal), _("The link has started a new match."), keep_any=True
        )


def open_fragment(page: Page) -> None:
    name = js.location.hash.removeprefix("#")
    if name not in _FRAGMENTS:
        return
    js.history.replaceState(None, "", js.location.pathname + js.location.search)
    dialogs.close_all()
    actions.run(page, f"panels.{name}.{'refresh' if name == 'help' else 'show'}")
    if name == "help":
        dom.by_id("help").showModal()


def warn_bad_link(refusal: Refusal) -> None:
    text = _("This link cannot be used: {cause}. Your match is unchanged.")
    notice.show("link", text.format(cause=explain(refusal)))


def forget(*keys: str) -> None:
    """Take parameters out of the address, so that a reload does not apply them again."""
    address = js.URL.new(js.location.href)
    for key in keys:
        address.searchParams.delete(key)
    js.history.replaceState(None, "", address.href)
