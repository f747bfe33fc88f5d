"""The score on a seat's name plate."""

from dom import Child, Node, h
from huit.engine.scoring import Scoring, Wins
from huit.engine.view import View
from huit.kit.names import short_points
from huit.kit.widgets import icon, unseen
from huit.play.sight import Sight
from huit.table.cast.stars import STAR, stars
from huit.table.scoring import standing

_ROOM_FOR_STARS = 3


def score(sight: Sight, seat: int, *, has_stars: bool) -> Node:
    view = sight.view
    figure = standing.shown(view, seat)
    heard: Child = unseen(standing.of_seat(view, seat))
    if view.countdown:  # a child needs it too: it is their wild rank
        count = icon("next"), figure
        seen = h("span.badge-score.badge-count", count, key=figure, aria_hidden=True)
    elif has_stars:
        seen = h("span.badge-score", stars(figure, _ROOM_FOR_STARS))
        heard = None
    elif isinstance(view.target, Wins):
        out_of = f"{figure}/{view.target.rounds}"
        seen = h("span.badge-score.badge-wins", STAR, out_of, aria_hidden=True)
    else:
        seen = h("span.badge-score", short_points(figure), aria_hidden=True)
    return h("span.badge-detail", seen, heard)


def way(view: View, seat: int) -> Node | None:
    return bar(view.scoring, standing.shown(view, seat), view.scoring.goal(view.target))


def bar(scoring: Scoring, figure: int, end: int | None) -> Node | None:
    """A picture of the score that stands beside it in figures."""
    selector = "progress.way.way-penalties" if scoring.name == "penalties" else "progress.way"
    return None if end is None else h(selector, max=end, value=figure, aria_hidden=True)
