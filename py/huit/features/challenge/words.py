"""What goes with a link, and what is told to whoever opens it."""

from huit.engine.match import Match
from huit.features.challenge.link import Challenge
from huit.kit.language import _
from huit.play.result import EXPERT
from huit.play.status import is_together
from huit.table.comparison import about_experts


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
    told = challenge.result.told(won, lost)
    return f"{told} {_('It was not a first try.')}" if challenge.result.is_replay else told


def dare(challenge: Challenge, *, is_replay: bool = False) -> str:
    """What the friend who opens the link is told, while they have its cards to play."""
    theirs = challenge.result
    sentences = [
        _news(challenge),
        _("It was not a first try.") if theirs and theirs.is_replay else None,
        about_experts({theirs.expert, EXPERT}) if theirs and theirs.expert else None,
        _("You have played these cards before.") if is_replay else None,
    ]
    return " ".join(filter(None, sentences))


def _news(challenge: Challenge) -> str:
    if challenge.result is None:
        return _("A friend challenges you: you have the same cards.")
    if challenge.is_answer:
        won = _("Your friend has answered, and won {score}–{against} with these cards.")
        lost = _("Your friend has answered, and lost {score}–{against} with these cards.")
    else:
        won = _("A friend won {score}–{against} with these cards. Can you do better?")
        lost = _("A friend lost {score}–{against} with these cards. Can you do better?")
    return challenge.result.told(won, lost)


def why_unshareable(match: Match) -> str:
    if is_together(match):
        return _(
            "A challenge is for one person against the computer, and this match has several. "
            "Start a match on your own to send one."
        )
    return _(
        "This match comes from a file, with cards or opponents that a link cannot give. "
        "To pass it on, export it from Backup."
    )
