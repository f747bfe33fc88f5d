"""The keys that say the state of the table again."""

from huit.app.words import readouts
from huit.web import dom
from huit.web.page import Page


def pile(page: Page, _control: dom.Element) -> None:
    page.commentary.remark(readouts.pile(page.session.match.state))


def hand(page: Page, _control: dom.Element) -> None:
    playable = {move.card for move in page.flow.legal}
    page.commentary.remark(readouts.hand(page.table.hand.cards, playable))


def opponents(page: Page, _control: dom.Element) -> None:
    page.commentary.remark(readouts.opponents(page.session.match.state, page.names))


def scores(page: Page, _control: dom.Element) -> None:
    page.commentary.remark(readouts.scores(page.session.match, page.names))
