"""Beside a wide table: the special cards, and the last moves as this seat saw them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from dom import Node, h
from huit.engine.cards import Rank
from huit.engine.events import Events
from huit.engine.rules import Rules
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import effect_name, marks_of
from huit.kit.house_rules.subjects import index, subjects
from huit.kit.language import _, language
from huit.play.sight import Sight
from huit.table.narration import moves_back, summary

_MOVES_SHOWN = 8


def margin(sight: Sight, names: Sequence[str]) -> Node:
    """For the eye alone: a screen reader has heard each move, and has the help and the history."""
    view, speakers = sight.view, tuple(names)
    moves, end = [], len(view.history)
    for move in islice(moves_back(view.history), _MOVES_SHOWN):
        moves.append(_move(end, move, speakers, sight.you, view.rules, language()))
        end -= len(move)
    return h(
        "div.margin",
        _special_cards(view.rules, view.wild_rank(view.seat), language()),
        h("p.margin-title", _("Last moves")),
        h("ul.margin-moves", moves),
        id="margin",
        aria_hidden=True,
    )


@lru_cache(maxsize=2 * _MOVES_SHOWN)
def _move(
    key: int, move: Events, names: Sequence[str], you: int | None, rules: Rules, _language: str
) -> Node:
    return h("li", summary(move, names, you, rules), key=key)


@lru_cache(maxsize=1)
def _special_cards(rules: Rules, wild: Rank | None, _language: str) -> Node | None:
    """As they are in the hand of the seat at the bottom, whose `wild` it is."""
    rows = [
        h("li", h("span.chip", index(subject)), effect_name(role), marks.inline(marks_of(role)))
        for subject in sorted(subjects(rules), key=lambda it: not rules.role(it, wild).wild)
        if (role := rules.role(subject, wild)).has_effect
    ]
    title = h("p.margin-title", _("Special cards"))
    return h("div", title, h("ul.margin-cards", rows)) if rows else None
