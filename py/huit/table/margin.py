"""Beside a wide table: the special cards, and the last moves as this seat saw them."""

from collections.abc import Sequence
from functools import lru_cache

from dom import Node, h
from huit.engine.events import Events
from huit.engine.rules import Rules
from huit.kit.house_rules import marks
from huit.kit.house_rules.card_terms import effect_name, marks_of, ranks_in_order
from huit.kit.language import _, language
from huit.kit.names import rank_index
from huit.play.sight import Sight
from huit.table.narration import latest, summary

_MOVES_SHOWN = 8


def margin(sight: Sight, names: Sequence[str]) -> Node:
    """For the eye alone: a screen reader has heard each move, and has the help and the history."""
    history, speakers = sight.view.history, tuple(names)
    moves: list[Node] = []
    while history and len(moves) < _MOVES_SHOWN:
        move = latest(history)
        moves.append(_move(len(history), move, speakers, sight.you, language()))
        history = history[: -len(move)]
    return h(
        "div.margin",
        _special_cards(sight.view.rules, language()),
        h("p.margin-title", _("Last moves")),
        h("ul.margin-moves", moves),
        id="margin",
        aria_hidden=True,
    )


@lru_cache(maxsize=2 * _MOVES_SHOWN)
def _move(key: int, move: Events, names: Sequence[str], you: int | None, _language: str) -> Node:
    return h("li", summary(move, names, you), key=key)


@lru_cache(maxsize=1)
def _special_cards(rules: Rules, _language: str) -> Node | None:
    rows = [
        h("li", h("span.chip", rank_index(rank)), effect_name(role), marks.inline(marks_of(role)))
        for rank in sorted(ranks_in_order(rules), key=lambda rank: not rules.role(rank).wild)
        if (role := rules.role(rank)).has_effect
    ]
    title = h("p.margin-title", _("Special cards"))
    return h("div", title, h("ul.margin-cards", rows)) if rows else None
