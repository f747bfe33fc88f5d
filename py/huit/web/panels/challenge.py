"""Sending a challenge, and the results of one that is over."""

from huit.app import outgoing, sent_challenges
from huit.app.challenge import Challenge, answer_to, write_challenge
from huit.app.i18n import _
from huit.app.markup import Node
from huit.app.panels import challenge as markup
from huit.app.result import Result
from huit.app.widgets import button
from huit.app.words import results
from huit.web import address, dialogs, dom, sharing
from huit.web.page import Page
from huit.web.panels import paste


def share(page: Page, _control: dom.Element) -> None:
    offer(outgoing.of_the_table(page.session, page.store))


def offer(challenge: Challenge | None) -> None:
    content = [markup.preview(challenge) if challenge else markup.unshareable(), paste.form()]
    foot = _send_button(challenge) if challenge else None
    dialogs.show("challenge", markup.preview_title(challenge), content, foot)


def show_results(challenge: Challenge, mine: Result | None) -> None:
    def lend_hook(*, is_lent: bool) -> None:
        dom.mark(dom.by_id("comparison"), data_testid=None if is_lent else "comparison")

    answer = answer_to(challenge, mine)
    again = button(_("Play these cards"), "invitation.play_anyway")
    dialogs.show(
        "challenge-results",
        markup.results_title(challenge),
        markup.settled(challenge, mine),
        [again, _send_button(answer) if answer else None],
        on_leave=lambda: lend_hook(is_lent=False),
    )
    lend_hook(is_lent=True)


def send(page: Page, control: dom.Element) -> None:
    sharing.share(control.getAttribute("data-message"), control.value)
    sent_challenges.remember(page.store, control.getAttribute("data-mark"))


def _send_button(challenge: Challenge) -> Node:
    return button(
        _("Send my answer") if challenge.is_answer else _("Send the link"),
        "panels.challenge.send",
        address.link_to(write_challenge(challenge)),
        symbol="share",
        primary=True,
        id="challenge-send",
        data_testid="challenge-send",
        data_message=results.boast(challenge),
        data_mark=challenge.mark,
    )
