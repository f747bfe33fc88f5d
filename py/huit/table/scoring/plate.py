"""The score on a seat's name plate."""

from dom import Node, h
from huit.engine.scoring import Scoring
from huit.engine.view import View
from huit.kit.house_rules.scorings import words_of
from huit.kit.widgets import unseen
from huit.play.sight import Sight
from huit.table.cast.stars import stars

_STARS_ON_A_PLATE = 3


def score(sight: Sight, seat: int, *, has_stars: bool) -> Node:
    """On a seat's name plate."""
    view, words = sight.view, words_of(sight.view.scoring)
    shown = words.shown(view, seat)
    if has_stars:
        return h("span.badge-detail", h("span.badge-score", stars(shown, _STARS_ON_A_PLATE)))
    badge = words.badge(shown, view.scoring.goal(view.target))
    return h("span.badge-detail", badge, unseen(words.figure(shown)))


def way(view: View, seat: int) -> Node | None:
    shown = words_of(view.scoring).shown(view, seat)
    return bar(view.scoring, shown, view.scoring.goal(view.target))


def bar(scoring: Scoring, figure: int, end: int | None) -> Node | None:
    """A picture of the score that stands beside it in figures."""
    selector = "progress.way.way-penalties" if words_of(scoring).goal_loses else "progress.way"
    return None if end is None else h(selector, max=end, value=figure, aria_hidden=True)
