"""Opening a challenge link."""

from huit.app import sent_challenges
from huit.app.challenge import Challenge, read_challenge
from huit.app.i18n import _
from huit.app.invitation import place, to_beat
from huit.app.setup import begin
from huit.app.widgets import button
from huit.app.words import results
from huit.engine.match import Match
from huit.engine.refusal import Refusal
from huit.web import address, days, dom, matches, notice
from huit.web.page import Page

_TOPIC = "replaced"  # which the page takes away at the person's first move

_own: list[Challenge] = []


def open_link(page: Page, given: dict[str, str]) -> None:
    try:
        challenge = read_challenge(given)
    except Refusal as refusal:
        address.warn_bad_link(refusal)
        page.flow.open()
        return
    if sent_challenges.was_sent(page.store, challenge.mark):
        # Most likely its sender is checking it, but a family may share one device.
        _own[:] = [challenge]
        text = _("This challenge was sent from this device. Your match is unchanged.")
        notice.show(_TOPIC, text, button(_("Play it anyway"), "invitation.play_own"))
        page.flow.open()
    else:
        _take_up(page, challenge)


def _take_up(page: Page, challenge: Challenge) -> None:
    session, dare = page.session, results.dare(challenge.result)
    slot, match = place(challenge, session, page.store, days.today())
    if slot == "game" and match.id != session.main_match.id:
        _start(page, match, dare)
        return
    if slot == "game":
        session.leave_side()
        session.update(match)
    else:
        session.open_side(slot, match)
    if match.winner is None:
        notice.show(_TOPIC, dare)
    page.open()


def play_own(page: Page, _control: dom.Element) -> None:
    challenge = _own[0]
    match = to_beat(begin(challenge.setup, challenge.deal), challenge)
    _start(page, match, results.dare(challenge.result))


def _start(page: Page, match: Match, dare: str) -> None:
    if not matches.replace(page, match, dare, keep_any=True):
        notice.show(_TOPIC, dare)
