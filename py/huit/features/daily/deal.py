"""The deal of the day: one classic round against one classic player, the same for everyone."""

import time
from datetime import date

from huit.engine.match import Match, advance, new_match, tagged
from huit.engine.tags import Tags
from huit.engine.view import view_of
from huit.features.daily.results import listed, note, result_of
from huit.kit.dates import local_date
from huit.kit.storage import Store
from huit.play.links import DAILY_SETUP, Deal
from huit.play.result import Result, match_result
from huit.play.setup import begin, setup_of
from huit.play.status import start_of
from huit.players.thinking import think
from huit.players.work import Work, part

SLOT = "daily"
SETUP = DAILY_SETUP
FIRST_DAY = date(1970, 1, 1)  # or most short deal numbers would be a day's

_SHARE_OF_A_MOVE = 0.08  # of what is left: nobody knows how long a round will be


def deal_of(day: date) -> int:
    """The date's own digits. Fixed for good, so that every release deals the same cards."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_dealt(deal: Deal) -> date | None:
    """The day that has these very cards, if one has."""
    number = deal.number
    try:
        day = date(number // 10_000, number // 100 % 100, number % 100)
    except (ValueError, OverflowError):
        return None
    return day if deal.may_be_daily and day >= FIRST_DAY else None


def has_come(day: date, today: date) -> bool:
    """A friend further east is already on tomorrow's."""
    return (day - today).days <= 1


def count_for_its_day(store: Store, match: Match) -> None:
    """A day's deal played as the person's own match: from a file, or from an earlier release."""
    day = day_dealt(Deal(setup_of(match), match.deal or 0))
    begun = local_date(start_of(match, int(time.time())))
    if day and has_come(day, begun) and not match.tags.guest:
        attempt = new_attempt(store, day, is_late=day < begun)
        if attempt.rounds[0].layout == match.rounds[0].layout:
            note(store, tagged(match, attempt.tags))


def day_of(match: Match) -> date | None:
    """The day whose deal this is. A record from a file may hold anything under that key."""
    try:
        day = date.fromisoformat(match.tags.day or "")
    except ValueError:
        return None
    return day if match.deal == deal_of(day) else None


def first_result(store: Store, day: date) -> Result | None:
    """The attempt that counts, once it is finished."""
    return result_of(store, day.isoformat())


def new_attempt(store: Store, day: date, *, is_late: bool = False) -> Match:
    written = day.isoformat()
    is_caught_up = is_late or written in listed(store, "caught_up")
    tags = Tags(catch_up=written) if is_caught_up else Tags(daily=written)
    is_replay = first_result(store, day) is not None
    return tagged(begin(SETUP, deal_of(day)), tags._replace(replay=is_replay))


def expert_result(day: date) -> Work[Result]:
    """Seat the expert in the person's place. It sees no more than they did."""
    match = new_match(SETUP.rules, ("expert", *SETUP.seats[1:]), SETUP.target, deal_of(day))
    done = 0.0
    while match.winner is None:
        seat, start = match.state.turn, done
        done += (1 - done) * _SHARE_OF_A_MOVE
        move = yield from part(think(match.seats[seat], view_of(match, seat)), start, done)
        match, _events = advance(match, move)
    return match_result(match._replace(seats=SETUP.seats))
