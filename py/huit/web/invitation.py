"""Opening a link to a challenge, a deal or a rule set."""

from huit.app import incoming, invitation
from huit.app.challenge import Challenge
from huit.app.i18n import _, explain
from huit.app.invitation import Reception, Seated, Settled
from huit.app.links import Deal
from huit.app.setup import is_under_way
from huit.app.widgets import button
from huit.app.words import results
from huit.engine.refusal import Refusal
from huit.engine.rules import Rules
from huit.web import days, dom, matches, notice
from huit.web.page import Page

_TOPIC = "replaced"  # which the page takes away at the person's first move

_last_received: list[Challenge] = []


def open_link(page: Page, parameters: dict[str, str]) -> None:
    try:
        link = incoming.read_link(parameters)
    except Refusal as refusal:
        text = _("This link cannot be used: {cause}. Your match is unchanged.")
        notice.show("link", text.format(cause=explain(refusal)))
        link = None
    if isinstance(link, Challenge):
        _last_received[:] = [link]
        _show(page, link, invitation.receive(link, page.session, page.store, days.today()))
    elif isinstance(link, Deal):
        if put_aside := invitation.open_deal(link, page.session, page.store).put_aside:
            resumed, new = (
                _("The link has resumed its match."),
                _("The link has started a new match."),
            )
            matches.offer_undo(resumed if is_under_way(page.session.match) else new, put_aside)
        page.open()
    else:
        page.open()
        if isinstance(link, Rules):
            from huit.web.panels import rules

            rules.show_received(page, link)


def play_anyway(page: Page, _control: dom.Element) -> None:
    challenge = _last_received[0]
    _show(
        page, challenge, invitation.play_anyway(challenge, page.session, page.store, days.today())
    )


def _show(page: Page, challenge: Challenge, reception: Reception) -> None:
    page.open()
    if isinstance(reception, Settled):
        from huit.web.panels.challenge import show_results

        show_results(challenge, reception.mine)
    elif not isinstance(reception, Seated):
        text = _("This challenge was sent from this device. Your match is unchanged.")
        notice.show(_TOPIC, text, button(_("Play it anyway"), "invitation.play_anyway"))
    elif reception.put_aside:
        matches.offer_undo(results.dare(challenge), reception.put_aside)
    elif page.session.match.winner is None:
        notice.show(_TOPIC, results.dare(challenge))
    elif challenge.is_answer:
        notice.show(_TOPIC, _("Your friend has answered."), quiet=True)
