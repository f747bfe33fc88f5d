"""Swapping the match on the table for another, always with a way back."""

from huit.app import preferences
from huit.app.i18n import _
from huit.app.links import read_target
from huit.app.setup import Setup, begin, setup_of
from huit.app.widgets import button
from huit.engine.match import LEVELS, Match
from huit.web import dom, notice
from huit.web.page import Page


def start(page: Page, setup: Setup) -> None:
    """Start a new match at once, with a way back to one that was under way."""
    replace(page, begin(setup), _("A new match has started."))


def replace(page: Page, match: Match, news: str, *, keep_any: bool = False) -> bool:
    """Put another match on the table. True if one under way was put aside, and `news` shown."""
    kept = page.session.replace(match, keep_any=keep_any)
    if kept:
        offer_undo(news, kept)
    page.open()
    return kept is not None


def offer_undo(news: str, put_aside: str) -> None:
    notice.show("replaced", news, button(_("Undo"), "matches.take_back", put_aside))


def take_back(page: Page, control: dom.Element) -> None:
    name = control.value
    notice.dismiss("replaced")
    if not page.session.take_back(name):
        notice.show("replaced", _("This match can no longer be opened."))
    page.open()


def new_match(page: Page, _control: dom.Element) -> None:
    start(page, preferences.preferred(page.store))


def set_players(page: Page, control: dom.Element) -> None:
    start(page, preferences.choose(page.store, players=int(control.value)))


def set_target(page: Page, control: dom.Element) -> None:
    start(page, preferences.choose(page.store, target=read_target(control.value)))


def set_level(page: Page, control: dom.Element) -> None:
    level = next(level for level in LEVELS if level == control.value)
    setup = preferences.choose(page.store, level=level)
    if level != setup_of(page.session.match).level:
        start(page, setup)


def leave_side(page: Page, _control: dom.Element) -> None:
    page.session.leave_side()
    page.open()
