"""Where each seat stands, in figures and in words."""

from collections.abc import Sequence
from typing import assert_never

from huit.engine.scoring import Standing
from huit.engine.view import View
from huit.kit.language import _, ngettext
from huit.kit.measure import Measure, figures, measure_of
from huit.kit.names import figure, points_text
from huit.table.cast.stars import rounds_won_text


def measure(view: View) -> Measure:
    return measure_of(view.rules, view.target)


def shown(view: View, seat: int) -> int:
    """The figure that decides the match. Going out takes a count to nought."""
    if view.countdown:
        return view.countdown[seat] if view.counts[seat] else 0
    return figures(measure(view), Standing(view.scores, view.wins), (), view.winner)[seat]


def in_words(measure: Measure, shown: int) -> str:
    match measure:
        case "points":
            return points_text(shown)
        case "penalties":
            text = ngettext("{count} penalty point", "{count} penalty points", shown)
            return text.format(count=shown)
        case "rounds":
            return rounds_won_text(shown)
        case "steps":
            return _("count at {count}").format(count=shown)
    assert_never(measure)


def of_seat(view: View, seat: int) -> str:
    return in_words(measure(view), shown(view, seat))


def spoken(view: View, names: Sequence[str]) -> str:
    return " ".join(figure(name, of_seat(view, seat)) for seat, name in enumerate(names))
