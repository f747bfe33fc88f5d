"""What a link to some cards does. Cards that the person has already met are not dealt again."""

from datetime import date
from typing import NamedTuple, TypeAlias

from huit.engine.match import Match
from huit.features.challenge import sent, signature
from huit.features.challenge.link import Challenge, has_joined, joined
from huit.features.daily import attempts as daily_attempts
from huit.features.daily import deal as daily
from huit.features.statistics import friends, recent
from huit.kit.storage import Store
from huit.play import played, replaced
from huit.play.links import Deal, is_same_game
from huit.play.result import Result
from huit.play.session import Session
from huit.play.setup import begin


class Seated(NamedTuple):
    """The link's cards are on the table."""

    put_aside: str | None = None  # the name of the match under way that made room for them


class Settled(NamedTuple):
    """There are only results to show. The table is as it was."""

    mine: Result | None
    unfinished: Match | None = None  # the person's match with these cards


class SentFromHere:
    """Most likely its sender is checking it. Nothing has changed."""


Reception: TypeAlias = Seated | Settled | SentFromHere


def receive(challenge: Challenge, session: Session, store: Store, today: date) -> Reception:
    deal, shown = challenge.cards, session.match
    unfinished, results = _look_for(deal, session, store)
    is_taken_up = unfinished and has_joined(unfinished, challenge) and not challenge.is_answer
    if sent.was_sent(store, challenge.mark) and not is_taken_up:
        return SentFromHere()
    # An answer is set beside the result that was sent, whatever has been played since.
    mine = next(iter([*filter(challenge.answers, results), *results]), None)
    if challenge.answers(mine):
        _keep_score(challenge, mine, store)
    is_shown = session.kind.is_sendable and not shown.tags.guest and is_same_game(shown, deal)
    stands = session.kind.result(shown) == mine and (mine is None) == (shown.winner is None)
    if is_shown and stands and challenge.answers(mine):
        session.update(joined(shown, challenge))
        return Seated()
    if (mine or challenge.is_answer) and not is_taken_up:
        return Settled(mine, unfinished)
    return play(challenge, session, store, today, unfinished)


def play(
    challenge: Challenge, session: Session, store: Store, today: date, resumed: Match | None = None
) -> Seated:
    """Resume that match, or else deal the challenge's cards, whoever has played them here."""
    if resumed:
        seated = _resume(resumed, challenge.cards, session, store)
    elif daily_attempts.follow(session, store, challenge.cards, today):
        seated = Seated()
    else:
        seated = Seated(session.replace(begin(*challenge.cards), keep_any=True))
    _keep_score(challenge, None, store)
    session.update(joined(session.match, challenge))
    return seated


def _keep_score(challenge: Challenge, mine: Result | None, store: Store) -> None:
    friend, theirs, answered = challenge.sender, challenge.result, challenge.answered
    if not (friend and theirs) or signature.is_own(store, friend):
        return
    if answered and answered.is_replay:  # the friend's device has not counted it
        return
    match = begin(*challenge.cards)
    friends.meet(store, friend, match, theirs)
    if mine:
        friends.settle(store, match, mine)


def _look_for(deal: Deal, session: Session, store: Store) -> tuple[Match | None, list[Result]]:
    """The person's unfinished match with these cards, and their results, the first try's first."""
    day = daily.day_dealt(deal)
    attempt = daily_attempts.unfinished(session, store, day) if day else None
    first = daily.first_result(store, day) if day else None
    matches = [session.main_match]
    for prefix in (replaced.REPLACED, recent.PREFIX):
        matches += replaced.of_deal(store, prefix, deal)
    matches = [match for match in matches if is_same_game(match, deal) and not match.tags.guest]
    finished = [match for match in matches if match.winner is not None]
    ended = {match.id for match in finished}
    unfinished = attempt or next((match for match in matches if match.id not in ended), None)
    # What an earlier release played has its result only in its record.
    results = played.results(store, begin(*deal)) + [played.result(store, it) for it in finished]
    return unfinished, [*filter(None, [first]), *sorted(results, key=lambda it: it.is_replay)]


def _resume(match: Match, deal: Deal, session: Session, store: Store) -> Seated:
    day = daily.day_dealt(deal)
    if day and match == daily_attempts.unfinished(session, store, day):
        daily_attempts.play(session, store, day)
    elif match == session.main_match:
        session.leave_side()
    else:
        return Seated(session.replace(match, keep_any=True))
    return Seated()
