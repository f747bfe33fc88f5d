"""The middle of the table: the stock, the suit to follow and the discard pile."""

from collections.abc import Callable
from typing import Unpack

from dom import Attributes, Child, Node, h, weave
from huit.engine.cards import rank_of
from huit.engine.moves import DRAW, TAKE
from huit.engine.presets import preset_name
from huit.engine.view import View
from huit.kit.card_names import a_rank, rank_index, suit_name, suit_symbol
from huit.kit.cardface import BACK, face
from huit.kit.language import _, capitalised
from huit.kit.names import cards_text, rules_name
from huit.kit.widgets import icon, isolated, unseen
from huit.play.scene import Scene
from huit.table import readouts

_PILE_SHOWN = 3
_PILE_SHOWN_WITH_SEVERAL = 5  # four may land at once
_PILE_TILTS = 5  # the styles have this many ways for a card to land
_SPARE = h("span.stock-spare", h("span.card-body", BACK))  # leaves at once, for a card drawn


def ring(view: View) -> Node:
    """It runs round the piles. Between two players, play has no direction to show."""
    way = view.direction if view.still_in > 2 else None
    return h("div.ring", id="ring", data={"way": way})


def rules_in_force(view: View, game_name: str | None) -> Node:
    name = isolated(game_name or rules_name(view.rules))
    is_named = game_name or preset_name(view.rules) or view.rules.name  # else "House rules"
    words = weave(_("Rules: {name}"), name=name) if is_named else name
    return h("p.in-force", icon("rules"), words, id="in-force", data={"crowded": _is_asked(view)})


def _is_asked(view: View) -> bool:
    return bool(view.demand or (view.named and view.suit))


def stock(scene: Scene, touch: Callable[[], None]) -> Node:
    size = scene.sight.view.stock_size
    if size:
        pack, label = h("span.stock-pack", BACK), _("Stock: {cards}").format(cards=cards_text(size))
    elif scene.sight.view.drawable:
        pack = h("span.stock-empty", icon("shuffle"), _("Shuffle"), aria_hidden=True)
        label = _("Stock: 0 cards. Shuffle the discard pile and draw")
    else:
        pack = h("span.stock-empty", _("Empty"), aria_hidden=True)
        label = _("Stock: 0 cards. Empty for good")
    return h(
        "button.stock",
        pack,
        _SPARE,
        h("span.count", size, aria_hidden=True),
        unseen(label),
        id="stock",
        data_testid="stock",
        data={"count": size},
        aria_disabled=scene.phase != "your-turn" or {DRAW, TAKE}.isdisjoint(scene.legal),
        on_click=touch,
    )


def medallion(view: View, **attributes: Unpack[Attributes]) -> Node:
    way = readouts.direction(view)
    turning = "span.direction" if view.direction == 1 else "span.direction.anticlockwise"
    sign: Child = "★"
    name = _("Any card")
    if view.demand:
        sign, name = h("b", rank_index(view.demand)), capitalised(a_rank(view.demand))
    elif view.suit:
        sign, name = suit_symbol(view.suit), capitalised(suit_name(view.suit))
    attributes |= {
        "role": "img",
        "aria_label": " ".join(filter(None, (readouts.suit_to_follow(view), way))),
        "data": {
            "suit": view.suit or "",
            "rank": view.demand,
            "named": view.named,
            "direction": view.direction,
            "owed": view.owed,
        },
    }
    return h(
        "div.medallion",
        h("span.medallion-note", _("Asked for")) if _is_asked(view) else None,
        h("span.medallion-disc", sign),
        h("span.medallion-name", h(turning, icon("clockwise"), title=way) if way else None, name),
        h("span.medallion-owed", f"+{view.owed}") if view.owed else None,
        **attributes,
    )


def discard(view: View, **attributes: Unpack[Attributes]) -> Node:
    shown = _PILE_SHOWN_WITH_SEVERAL if view.rules.several else _PILE_SHOWN
    top, wild = len(view.pile) - 1, rank_of(view.top) if view.named else None
    cards = [
        h(
            f"span.pile-card.tilt-{n % _PILE_TILTS}",
            h("span.card-body", face(card, view.rules, wild if n == top else None)),
            key=(n, card),
        )
        for n, card in list(enumerate(view.pile))[-shown:]
    ]
    attributes |= {"role": "img", "aria_label": readouts.top_card(view), "data": {"card": view.top}}
    return h("div.discard", cards, **attributes)
