"""What the table says of a match in which more points is not better."""

from dom import Child, h
from huit.engine.scoring import Scoring, Wins
from huit.engine.view import View
from huit.kit.language import _, ngettext
from huit.kit.names import points_text
from huit.kit.widgets import unseen


def race(view: View, round_number: int) -> str | None:
    """What is being played for."""
    if isinstance(view.target, Wins):
        text = _("Round {number} · first to win {count}")
        return text.format(number=round_number, count=view.target.rounds)
    if not view.rules.penalty_scoring or view.target is None:
        return None
    if max(view.scores) < view.target:
        text = _("Round {number} · at {target}, the lowest score wins")
    else:
        text = _("Round {number} · level for the lowest score: play goes on")
    return text.format(number=round_number, target=view.target)


def how_won(view: View, winner: int) -> str | None:
    if view.countdown:
        return _("The countdown is over.")
    if view.scoring.name != "penalties":
        return None
    if view.target is None:
        return _("The others count their cards against them.")
    return _("Lowest score: {points}").format(points=points_text(view.scores[winner]))


def what_decides(view: View) -> str | None:
    return {
        "penalties": _("Cards left in hand count against you: the lowest score wins."),
        "rounds": _("Only rounds won count: the points decide nothing."),
        "steps": _("Each hand emptied lowers your count. The first to empty one at 1 wins."),
    }.get(view.scoring.name)


def total(scoring: Scoring, figure: int) -> str:
    if scoring.name == "steps":
        return _("Count {count}").format(count=figure)
    if scoring.name == "rounds":
        return ngettext("{count} round", "{count} rounds", figure).format(count=figure)
    return points_text(figure)


def in_the_lead() -> str:
    return _("In the lead")


def doubled() -> Child:
    return [h("small", "×2", aria_hidden=True), unseen(_("points doubled"))]
