"""What a link to some cards does. Cards that the person has already met are not dealt again."""

from datetime import date
from typing import NamedTuple, TypeAlias

from huit.app import daily, daily_attempts, sent_challenges
from huit.app.challenge import Challenge, has_joined, joined
from huit.app.links import Deal, is_same_game
from huit.app.result import Result
from huit.app.session import Session
from huit.app.setup import begin, is_guest, is_under_way
from huit.app.storage import Store
from huit.app.whereabouts import look_for
from huit.engine.match import Match


class Seated(NamedTuple):
    """The link's cards are on the table."""

    put_aside: str | None = None  # the name of the match under way that made room for them


class Settled(NamedTuple):
    """There is nothing left to play, only results to show. Nothing has changed."""

    mine: Result | None  # None: an answer to a challenge that this device does not know


class SentFromHere:
    """Most likely its sender is checking it. Nothing has changed."""


Reception: TypeAlias = Seated | Settled | SentFromHere


def receive(challenge: Challenge, session: Session, store: Store, today: date) -> Reception:
    deal, shown = challenge.cards, session.match
    unfinished, mine = look_for(deal, session, store)
    if unfinished and has_joined(unfinished, challenge):
        return _resume(unfinished, deal, session, store)
    if sent_challenges.was_sent(store, challenge.mark):
        return SentFromHere()
    is_own = session.slot != "practice" and not is_guest(shown)
    if is_own and shown.winner is not None and is_same_game(shown, deal):
        seated = Seated()
    elif mine or (challenge.is_answer and not unfinished):
        return Settled(mine)
    elif unfinished:
        seated = _resume(unfinished, deal, session, store)
    else:
        return play_anyway(challenge, session, store, today)
    session.update(joined(session.match, challenge))
    return seated


def play_anyway(challenge: Challenge, session: Session, store: Store, today: date) -> Seated:
    """Deal the challenge's cards, whoever has played them on this device."""
    day, put_aside = daily.day_dealt(challenge.cards), None
    # Played as an ordinary match, the deal would be spoilt before the attempt that counts.
    # A friend further east is already on tomorrow's.
    if day and ((day - today).days in (0, 1) or daily_attempts.unfinished(session, store, day)):
        daily_attempts.play(session, store, day)
    else:
        put_aside = session.replace(begin(*challenge.cards), keep_any=True)
    session.update(joined(session.match, challenge))
    return Seated(put_aside)


def open_deal(deal: Deal, session: Session, store: Store) -> Seated:
    """A plain deal link resumes its match, and otherwise starts it, even for a second time."""
    if is_same_game(session.main_match, deal):
        session.leave_side()
        return Seated()
    unfinished = look_for(deal, session, store).unfinished
    if unfinished and is_under_way(unfinished):
        return _resume(unfinished, deal, session, store)
    return Seated(session.replace(begin(*deal), keep_any=True))


def _resume(match: Match, deal: Deal, session: Session, store: Store) -> Seated:
    day = daily.day_dealt(deal)
    if day and match == daily_attempts.unfinished(session, store, day):
        daily_attempts.play(session, store, day)
    elif match == session.main_match:
        session.leave_side()
    else:
        return Seated(session.replace(match, keep_any=True))
    return Seated()
