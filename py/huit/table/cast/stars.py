"""A star for each round won: a score for someone who cannot read."""

from dom import Child, Node, h
from huit.kit.language import ngettext
from huit.kit.widgets import icon, unseen

STAR = h("svg.icon.star", h("use", href="#star"), aria_hidden=True)


def rounds_won_text(count: int) -> str:
    return ngettext("{count} round won", "{count} rounds won", count).format(count=count)


def stars(count: int, room: int) -> Node:
    """One by one while there is `room` for them, then one with a figure. None is an outline."""
    drawn: Child = [STAR] * count or icon("star")
    if count > room:
        drawn = [STAR, h("span", count, aria_hidden=True)]
    return h("span.stars", drawn, unseen(rounds_won_text(count)), data={"stars": count})
