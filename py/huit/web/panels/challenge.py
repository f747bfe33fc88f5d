"""Sending a challenge."""

from huit.app import daily, sent_challenges
from huit.app.challenge import KEY, challenge_from, write_challenge
from huit.app.i18n import _
from huit.app.panels.challenge import preview, unshareable
from huit.app.result import Result, kept_result, match_result
from huit.app.widgets import button
from huit.app.words import results
from huit.engine.match import Match
from huit.web import address, dialogs, dom, sharing
from huit.web.page import Page

_NAME = "challenge"


def share(page: Page, _control: dom.Element) -> None:
    """Offer the match on the table. Neither a practice nor a replay is a result to boast of."""
    session = page.session
    match = session.main_match if session.slot == "practice" else session.match
    result = None if match.winner is None else match_result(match)
    if session.slot == "daily" and (day := daily.day_of(match)):
        result = daily.first_result(page.store, day) or result
    offer(match, result)


def offer(match: Match, result: Result | None) -> None:
    challenge = challenge_from(match, result)
    if challenge is None:
        dialogs.show(_NAME, _("Challenge a friend"), unshareable())
        return
    send_button = button(
        _("Send the link"),
        "panels.challenge.send",
        address.link_to(write_challenge(challenge)),
        symbol="share",
        primary=True,
        id="challenge-send",
        data_testid="challenge-send",
        data_message=results.boast(result),
        data_mark=challenge.mark,
    )
    content = preview(challenge, kept_result(match, KEY))
    dialogs.show(_NAME, _("Challenge a friend"), content, send_button)


def send(page: Page, control: dom.Element) -> None:
    sharing.share(control.getAttribute("data-message"), control.value)
    sent_challenges.remember(page.store, control.getAttribute("data-mark"))
