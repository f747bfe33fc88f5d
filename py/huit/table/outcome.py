"""How a round or a match ended."""

from collections.abc import Sequence
from typing import assert_never

from dom import Child, h, weave
from huit.engine.length import Rounds
from huit.engine.scoring import Ending, Standing, scoring_of
from huit.kit.house_rules.scorings import words_of
from huit.kit.language import _
from huit.kit.score_chart import Course
from huit.kit.widgets import isolated
from huit.play.sight import Sight


def victor(sight: Sight) -> int:
    """The seat that has won the match, or else the last round."""
    return sight.endings[-1].winner if sight.winner is None else sight.winner


def is_cheered(sight: Sight, seat: int) -> bool:
    """A screen that is one person's cheers that person. One that all see cheers any of them."""
    return sight.players[seat] == "human" and sight.you in (None, seat)


def is_victory(sight: Sight) -> bool:
    return sight.winner is not None and is_cheered(sight, sight.winner)


def title(sight: Sight, names: Sequence[str]) -> Child:
    winner = victor(sight)
    if winner == sight.you:
        return _("You win the round!") if sight.winner is None else _("You win the match!")
    template = _("{name} wins the round") if sight.winner is None else _("{name} wins the match")
    return weave(template, name=isolated(names[winner]))


def headline(sight: Sight, names: Sequence[str]) -> Child:
    why = why_blocked(sight.endings[-1], sight.view.rules.direction)
    subtitle = why or _standing(sight)
    if why and isinstance(sight.view.target, Rounds):  # nothing else on the table counts them
        subtitle = f"{why} {_standing(sight)}"
    return [h("h2", h("span", title(sight, names))), h("p", subtitle)]


def why_blocked(ending: Ending, direction: int) -> str | None:
    """`direction` is the one in which the rules start a round."""
    if ending.blocked and ending.places:
        return _("Nobody could play or draw: the lowest hands take the places that were left.")
    match ending.blocked:
        case None:
            return None
        case "count":
            return _("Nobody could play or draw: the lowest count wins.")
        case "points":
            return _("Nobody could play or draw: the lowest hand wins.")
        case "cards":
            return _("Nobody could play or draw. Level on points, the hand with fewer cards wins.")
        case "order" if direction < 0:
            return _(
                "Nobody could play or draw. All level, the first from the dealer’s right wins."
            )
        case "order":
            return _("Nobody could play or draw. All level, the first from the dealer’s left wins.")
    assert_never(ending.blocked)


def _standing(sight: Sight) -> str:
    view, words = sight.view, words_of(sight.view.scoring)
    if sight.winner is None:
        return words.race(view, sight.round_number)
    return words.how_won(view, sight.winner)


def course_of(sight: Sight, *, is_whole: bool = True) -> Course:
    """How the scores have gone. Unless the match `is_whole`, only its last round was played."""
    view, endings = sight.view, sight.endings if is_whole else sight.endings[-1:]
    target = view.target if is_whole else None
    scoring, standing = scoring_of(view.rules, target), Standing.level(len(sight.players))
    totals = [standing.scores, *words_of(scoring).within_round(view)]
    for ending in endings:
        standing = standing.plus(ending)._replace(steps=view.standing.steps)
        totals.append(scoring.figures(standing))
    winner = sight.winner if is_whole else victor(sight)
    goal = scoring.goal(target)
    return Course(scoring, totals, standing.wins, goal, winner, isinstance(target, Rounds))
