"""Results in words, alone and against each other."""

from huit.app.challenge import Challenge
from huit.app.i18n import _
from huit.app.result import Result
from huit.app.words.names import points_text


def outcome(result: Result) -> str:
    return _scored(result, _("Won {score}–{against}"), _("Lost {score}–{against}"))


def to_beat(result: Result) -> str:
    return _("To beat: {score}–{against}").format(score=result.score, against=result.against)


def boast(challenge: Challenge) -> str:
    """The message that goes with a link."""
    if challenge.result is None:
        return _("Play the same cards as me at Huit américain!")
    if challenge.is_answer:
        won = _("My answer to your Huit américain challenge: I won {score}–{against}.")
        lost = _("My answer to your Huit américain challenge: I lost {score}–{against}.")
    else:
        won = _("I won {score}–{against} at Huit américain. Can you beat that, same cards?")
        lost = _("I lost {score}–{against} at Huit américain. Can you beat that, same cards?")
    return _scored(challenge.result, won, lost)


def dare(challenge: Challenge) -> str:
    """What the friend who opens the link is told, while they have its cards to play."""
    if challenge.result is None:
        return _("A friend challenges you: you have the same cards.")
    if challenge.is_answer:
        won = _("Your friend has answered, and won {score}–{against} with these cards.")
        lost = _("Your friend has answered, and lost {score}–{against} with these cards.")
    else:
        won = _("A friend won {score}–{against} with these cards. Can you do better?")
        lost = _("A friend lost {score}–{against} with these cards. Can you do better?")
    return _scored(challenge.result, won, lost)


def _scored(result: Result, won: str, lost: str) -> str:
    return (won if result.margin > 0 else lost).format(score=result.score, against=result.against)


def against_friend(mine: Result, theirs: Result) -> str:
    ahead, behind = _("You beat your friend by {points}!"), _("Your friend did better by {points}.")
    return _verdict(mine, theirs, ahead, _("You and your friend are level!"), behind)


def against_expert(mine: Result, theirs: Result) -> str:
    ahead, behind = _("You beat the expert by {points}!"), _("The expert did better by {points}.")
    return _verdict(mine, theirs, ahead, _("You did as well as the expert!"), behind)


def against_before(now: Result, before: Result) -> str:
    ahead, behind = _("Better than before by {points}!"), _("Worse than before by {points}.")
    return _verdict(now, before, ahead, _("The same result as before."), behind)


def _verdict(mine: Result, theirs: Result, ahead: str, level: str, behind: str) -> str:
    lead = mine.margin - theirs.margin
    template = ahead if lead > 0 else behind if lead < 0 else level
    return template.format(points=points_text(abs(lead)))
