"""A star for each round won: a score for someone who cannot read."""

from collections.abc import Sequence

from dom import Child, Node, h
from huit.kit.language import ngettext
from huit.kit.widgets import icon, unseen
from huit.play.sight import Ending

_STAR = h("svg.icon.star", h("use", href="#star"), aria_hidden=True)


def rounds_won(endings: Sequence[Ending], seat: int) -> int:
    return sum(ending.winner == seat for ending in endings)


def stars(count: int, room: int) -> Node:
    """One by one while there is `room` for them, then one with a figure. None is an outline."""
    drawn: Child = [_STAR] * count or icon("star")
    if count > room:
        drawn = [_STAR, h("span", count, aria_hidden=True)]
    said = ngettext("{count} round won", "{count} rounds won", count).format(count=count)
    return h("span.stars", drawn, unseen(said), data={"stars": count})
