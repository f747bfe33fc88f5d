"""The cards of the seat at the bottom: a button each, kept from scene to scene so they slide."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dom import Node, h
from huit.engine.cards import Card
from huit.engine.legal import may_call
from huit.kit.cardface import face
from huit.kit.language import _
from huit.kit.widgets import unseen
from huit.play.scene import Scene
from huit.table.hand_layout import LARGE_PRINT, OPEN, HandLayout, Place, lay_out
from huit.table.readouts import card_label

_LARGEST_CARD = 165
_ARC = 0.3  # pixels that a card drops for each squared degree of its tilt
_WIDTH_PER_CARD = 3.7  # on a phone, the hand is at least this many cards wide


class Holding(NamedTuple):
    """How the hand is held, which is no part of the game."""

    cards: list[Card]  # in the order shown
    current: Card | None = None  # the one card that Tab stops on
    room: tuple[int, int] | None = None  # in pixels, once it has been measured
    deals: int = 0  # a card that is dealt again is a new one, and does not slide from the old
    is_large: bool = False  # in large print


def hand(scene: Scene, holding: Holding, touch: Callable[[Card], None]) -> Node:
    view, is_laying = scene.sight.view, scene.phase == "choose-more"
    wild = view.wild_rank(view.seat)
    playable = _playable(scene)
    advised = scene.hint.move if scene.hint else None
    hinted = advised.card if advised and not is_laying else scene.next_card(advised)
    pointed = scene.next_card(scene.pointed)
    layout = layout_of(scene, holding)

    def button(index: int, card: Card) -> Node:
        strip, body = _styles(layout.places[index], layout.card_width) if layout else (None, None)
        place = scene.chosen.index(card) + 1 if is_laying and card in scene.chosen else None
        return h(
            "button.card",
            h("span.card-body", face(card, view.rules, wild), style=body),
            h("span.card-order", place, aria_hidden=True) if place else None,
            unseen(card_label(card, playable=card in playable, is_chosen=bool(place))),
            key=(holding.deals, card),
            style=strip,
            data={
                "card": card,
                "chosen": card in scene.chosen,
                "hinted": card == hinted,
                "pointed": card == pointed,
            },
            tabindex=0 if card == holding.current else -1,
            aria_disabled=card not in playable,
            aria_describedby="aside" if card == hinted else None,
            on_click=partial(touch, card),
        )

    is_drawing = view.turn == view.seat and view.drawn > 0 and not scene.wild
    return h(
        "div.hand",
        [button(index, card) for index, card in enumerate(holding.cards)],
        id="hand",
        data_testid="hand",
        role="toolbar",
        aria_label=_("Your hand"),
        data={
            "seat": scene.sight.holder,
            "live": scene.phase == "your-turn" or is_laying or is_drawing,
            "beside-call": len(view.hand) > 2 and bool(scene.legal) and may_call(view),
            "scrolls": bool(layout and holding.room and layout.height > holding.room[1] + 1),
            "large": bool(layout and layout.fan == LARGE_PRINT),
        },
    )


def _playable(scene: Scene) -> set[Card]:
    if scene.phase == "choose-more":
        return {*scene.chosen, *scene.next_cards}
    return {move.card for move in scene.legal}


def layout_of(scene: Scene, holding: Holding) -> HandLayout | None:
    if holding.room is None:
        return None
    room, cards, view = holding.room, holding.cards, scene.sight.view
    wilds = next((n for n, card in enumerate(reversed(cards)) if not view.role(card).wild), 0)
    largest = min(_LARGEST_CARD, room[0] / _WIDTH_PER_CARD)
    fan, playable = LARGE_PRINT if holding.is_large else OPEN, _playable(scene)
    return lay_out([card in playable for card in cards], room, largest, wilds, fan)


def _styles(place: Place, card_width: float) -> tuple[str, str]:
    """Plain properties: a custom one is inherited, and would restyle every pip of the card."""
    left, top = _pixel(place.x), _pixel(place.y)
    width, height = _pixel(place.x + place.width) - left, _pixel(place.y + place.height) - top
    body = f"width:{card_width:.1f}px;rotate:{place.tilt:.1f}deg;top:{place.tilt**2 * _ARC:.1f}px"
    return f"translate:{left}px {top}px;width:{width}px;height:{height}px", body


def _pixel(edge: float) -> int:
    """A layer that lies between two pixels is blurred. Unlike `round`, halves all go one way."""
    return int(edge + 0.5)
