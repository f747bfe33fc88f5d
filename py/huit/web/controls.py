"""The table's buttons and keys, each passing an intent to the flow."""

from huit.app.i18n import _
from huit.app.words import guidance
from huit.engine.moves import DRAW, PASS, TAKE
from huit.web import appearance, dialogs, dom, focus, matches, speech
from huit.web.page import Page


def draw(page: Page, control: dom.Element) -> None:
    flow = page.flow
    if flow.phase != "your-turn":
        return
    if DRAW in flow.legal:
        flow.request(DRAW)
    elif TAKE in flow.legal and control:  # the stock is where the cards owed come from
        flow.request(TAKE)
    else:
        page.commentary.remark(guidance.why_not_draw(page.session.match.state, flow.legal))


def take(page: Page, _control: dom.Element) -> None:
    page.flow.request(TAKE)


def pass_turn(page: Page, _control: dom.Element) -> None:
    if page.flow.phase == "your-turn" and PASS not in page.flow.legal:
        page.commentary.remark(_("You cannot pass yet."))
    page.flow.request(PASS)


def call(page: Page, control: dom.Element) -> None:
    was_calling = page.flow.is_calling
    page.flow.toggle_call()
    if not control and page.flow.is_calling != was_calling:  # the button speaks for itself
        speech.say(_("Call withdrawn.") if was_calling else _("Call ready: play your card."))


def choose_suit(page: Page, control: dom.Element) -> None:
    page.flow.choose_suit(control.value)


def cancel_suit(page: Page, _control: dom.Element) -> None:
    page.flow.cancel_suit()


def next_round(page: Page, _control: dom.Element) -> None:
    page.flow.deal_next()


def play_again(page: Page, control: dom.Element) -> None:
    if page.session.slot == "game":
        matches.new_match(page, control)
    else:
        matches.leave_side(page, control)


def hint(page: Page, _control: dom.Element) -> None:
    if page.flow.legal:
        page.commentary.remark(_("Thinking…"))
        page.flow.ask_hint()


def undo(page: Page, _control: dom.Element) -> None:
    dialogs.close_all()
    page.commentary.remark(_("Move undone.") if page.flow.undo() else _("No move to undo."))


def take_over(page: Page, _control: dom.Element) -> None:
    page.settings.reload()
    appearance.apply(page.settings)
    page.session.take_over()
    page.open()
    focus.to_next_action()
