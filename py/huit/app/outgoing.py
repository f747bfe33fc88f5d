"""Which challenge the person sends. Neither a practice nor a replay is a result to boast of."""

from datetime import date

from huit.app import daily, daily_attempts
from huit.app.challenge import Challenge, challenge_from
from huit.app.result import match_result
from huit.app.session import Session
from huit.app.setup import is_guest
from huit.app.storage import Store


def of_the_table(session: Session, store: Store) -> Challenge | None:
    if session.slot == "daily" and (day := daily.day_of(session.match)):
        return of_the_day(session, store, day)
    match = session.main_match if session.slot == "practice" else session.match
    has_result = match.winner is not None and not is_guest(match)
    return challenge_from(match, match_result(match) if has_result else None)


def of_the_day(session: Session, store: Store, day: date) -> Challenge | None:
    attempt = daily_attempts.latest(session, store, day) or daily.new_attempt(store, day)
    return challenge_from(attempt, daily.first_result(store, day))
