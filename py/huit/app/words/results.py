"""Results in words, alone and against each other."""

from huit.app.i18n import _
from huit.app.result import Result
from huit.app.words.names import points_text


def outcome(result: Result) -> str:
    template = _("Won {score}–{against}") if result.margin > 0 else _("Lost {score}–{against}")
    return template.format(score=result.score, against=result.against)


def boast(result: Result | None) -> str:
    """The message that goes with a link."""
    if result is None:
        return _("Play the same cards as me at Huit américain!")
    if result.margin > 0:
        template = _("I won {score}–{against} at Huit américain. Can you beat that, same cards?")
    else:
        template = _("I lost {score}–{against} at Huit américain. Can you beat that, same cards?")
    return template.format(score=result.score, against=result.against)


def dare(result: Result | None) -> str:
    """What the friend who opens the link is told."""
    if result is None:
        return _("A friend challenges you: you have the same cards.")
    if result.margin > 0:
        template = _("A friend won {score}–{against} with these cards. Can you do better?")
    else:
        template = _("A friend lost {score}–{against} with these cards. Can you do better?")
    return template.format(score=result.score, against=result.against)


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
