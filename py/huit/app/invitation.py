"""Where a challenge that has been received is played."""

from datetime import date

from huit.app import daily
from huit.app.challenge import KEY, Challenge
from huit.app.links import is_same_game
from huit.app.result import with_result
from huit.app.session import Session, Slot
from huit.app.setup import begin
from huit.app.storage import Store
from huit.engine.match import Match


def place(challenge: Challenge, session: Session, store: Store, today: date) -> tuple[Slot, Match]:
    """The slot and the match in which to take it up, with the result to beat in its record.

    Cards that the person has already begun, or finished, are not dealt again: that is how a
    friend's answer comes to stand beside the result that they were sent.
    """
    slot, match = _match_for(challenge, session, store, today)
    return slot, to_beat(match, challenge)


def to_beat(match: Match, challenge: Challenge) -> Match:
    return with_result(match, KEY, challenge.result) if challenge.result else match


def _match_for(
    challenge: Challenge, session: Session, store: Store, today: date
) -> tuple[Slot, Match]:
    setup, deal = challenge.setup, challenge.deal
    saved = session.saved("daily")
    if is_same_game(session.main_match, setup, deal):
        return "game", session.main_match
    if saved and is_same_game(saved, setup, deal):
        return "daily", saved
    # Played as an ordinary match, today's deal would be spoilt before the attempt that counts.
    is_todays = (setup, deal) == (daily.SETUP, daily.deal_of(today))
    if is_todays and not daily.left_unfinished(saved, today):
        return "daily", daily.new_attempt(store, today)
    return "game", begin(setup, deal)
