"""A star for each round won: a score for someone who cannot read."""

from collections.abc import Sequence

from dom import Child, Node, h
from huit.kit.language import ngettext
from huit.kit.widgets import icon, unseen
from huit.play.sight import Ending


def rounds_won(endings: Sequence[Ending], seat: int) -> int:
    return sum(ending.winner == seat for ending in endings)


def stars(count: int, room: int) -> Node:
    """One by one while there is `room` for them, then one with a figure. None is an outline."""
    drawn: Child = [icon("star")] * max(count, 1)
    if count > room:
        drawn = [icon("star"), h("span", count, aria_hidden=True)]
    said = ngettext("{count} round won", "{count} rounds won", count).format(count=count)
    return h("span.stars", drawn, unseen(said), data={"stars": count})
