"""For someone who cannot read: a star for each round won, and a trophy for the match."""

from dom import Child, Node, h
from huit.kit.faces import portrait
from huit.kit.house_rules.scorings import STAR, rounds_won_text
from huit.kit.widgets import icon, unseen


def stars(count: int, room: int) -> Node:
    """One by one while there is `room` for them, then one with a figure. None is an outline."""
    drawn: Child = [STAR] * count or icon("star")
    if count > room:
        drawn = [STAR, h("span", count, aria_hidden=True)]
    return h("span.stars", drawn, unseen(rounds_won_text(count)), data={"stars": count})


def with_trophy(face: str, *, is_winner: bool) -> Node:
    """A portrait. Only the match's winner wears one, whoever won the last round."""
    trophy = (h("span.trophy", icon("trophy")),) if is_winner else ()
    return portrait(face)._replace(children=trophy)
