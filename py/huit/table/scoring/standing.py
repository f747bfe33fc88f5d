"""Where each seat stands, in figures and in words."""

from collections.abc import Sequence
from typing import assert_never

from huit.engine.scoring import Scoring
from huit.engine.view import View
from huit.kit.language import _, ngettext
from huit.kit.names import figure, points_text
from huit.table.cast.stars import rounds_won_text


def shown(view: View, seat: int) -> int:
    """The figure that decides the match. Going out takes a count to nought."""
    if view.countdown:
        return view.countdown[seat] if view.counts[seat] else 0
    return view.scoring.figures(view.standing)[seat]


def in_words(scoring: Scoring, shown: int) -> str:
    match scoring.name:
        case "points":
            return points_text(shown)
        case "penalties":
            text = ngettext("{count} penalty point", "{count} penalty points", shown)
            return text.format(count=shown)
        case "rounds":
            return rounds_won_text(shown)
        case "steps":
            return _("count at {count}").format(count=shown)
    assert_never(scoring.name)


def of_seat(view: View, seat: int) -> str:
    return in_words(view.scoring, shown(view, seat))


def spoken(view: View, names: Sequence[str]) -> str:
    return " ".join(figure(name, of_seat(view, seat)) for seat, name in enumerate(names))
