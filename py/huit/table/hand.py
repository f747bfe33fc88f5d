"""The cards of the seat at the bottom: their order, where each lies, and a button for each."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from dom import Node, h
from huit.engine.cards import Card, Cards, Rank, rank_of
from huit.engine.rules import Rules
from huit.engine.view import View
from huit.kit.cardface import face
from huit.kit.language import _, language
from huit.kit.widgets import unseen
from huit.play.scene import Scene
from huit.table.controls import Controls
from huit.table.readouts import card_label

ASPECT = 1.4  # a card's height over its width
COMFORTABLE = 44  # pixels for a finger
MINIMUM = 24  # the least that WCAG allows

_SMALLEST_CARDS = (56, 38)  # the second only to save the hand from scrolling
_HEADROOM = 4  # pixels, for a card that rises under the pointer
_MOST_ROWS = 4
_MOST_TILT = 5  # degrees
_HEIGHT_PER_DEGREE = 40  # a tilted card dips, so a low hand lies flatter
_LOOSEST = 0.84  # of a card's width: cards that still overlap look held, rather than laid out
_WHOLE = 1.03

# Colours alternate, so that neighbouring suits are easy to tell apart.
_SUIT_ORDER = "SHCDRB"
_RANK_ORDER = "A23456789TJQKX"


def sorted_hand(hand: Cards, rules: Rules, order: str, wild: Rank | None = None) -> list[Card]:
    """By `suit` or by `rank` with the wilds apart at the end, or as `dealt`.

    `wild` is the holder's wild rank, where each seat has its own.
    """

    def key(card: Card) -> tuple[int, ...]:
        suit, rank = _SUIT_ORDER.index(card[1]), _RANK_ORDER.index(rank_of(card))
        is_wild = rules.role(card).wild or rank_of(card) == wild
        return (is_wild, suit, rank) if order == "suit" and not is_wild else (is_wild, rank, suit)

    return list(hand) if order == "dealt" else sorted(hand, key=key)


class Place(NamedTuple):
    """The uncovered part of a card. Its top left corner is the card's own."""

    x: float
    y: float
    width: float
    height: float
    tilt: float  # degrees


class Fan(NamedTuple):
    """How closely cards may be held, in shares of a card's width or height."""

    corner: float  # the width that any card shows, for its index to be read
    strip: float  # the width that cards show on average
    row: float  # the height that a card of a back row shows
    lift: float  # how far a playable card stands above its row
    worth_a_row: float = 1.3  # how much larger the cards must get before the hand wraps


OPEN = Fan(corner=0.36, strip=0.53, row=0.54, lift=0.13)
LARGE_PRINT = Fan(corner=0.53, strip=0.58, row=0.7, lift=0.1, worth_a_row=1.1)
CROWDED = Fan(corner=0.36, strip=0.36, row=0.47, lift=0.03)


class HandLayout(NamedTuple):
    card_width: float
    height: float  # more than the room given only when the hand has to scroll
    places: list[Place]
    fan: Fan


def lay_out(
    playable: Sequence[bool],
    room: tuple[float, float],
    largest: float,
    apart: int = 0,
    wanted: Fan = OPEN,
) -> HandLayout:
    """Place a hand in a box. The last `apart` cards are set off by a gap where there is room."""
    count, (width, height) = len(playable), room
    if not count:
        return HandLayout(largest, height, [], wanted)
    fan, rows, card = _choose_shape(count, width, height - _HEADROOM, largest, wanted)
    tall = card * ASPECT
    spare = max(height - _HEADROOM - tall * _depth(fan, rows), 0)
    lift = min(tall * fan.lift + spare / rows, tall * OPEN.lift)
    spare -= (lift - tall * fan.lift) * rows
    loosening = min(spare / max(rows - 1, 1), tall * (_WHOLE - fan.row))
    row_step = tall * fan.row + lift + loosening
    top = _HEADROOM + (spare - loosening * (rows - 1)) / 2
    most_tilt = min(height / _HEIGHT_PER_DEGREE, _MOST_TILT) if rows == 1 else 0
    places: list[Place] = []
    for row in range(rows):
        start, end = count * row // rows, count * (row + 1) // rows
        gap_before = count - apart - start if apart else 0
        strips = _strips(playable[start : end - 1], card, width - card, fan)
        spread = _spread(strips, card, width, gap_before, most_tilt)
        for is_playable, (x, strip, tilt) in zip(playable[start:end], spread, strict=True):
            drop = 0 if is_playable else lift
            shown = tall if row == rows - 1 else min(row_step - drop, tall)
            places.append(Place(x, top + row * row_step + drop, strip, shown, tilt))
    return HandLayout(card, max(height, top + row_step * (rows - 1) + lift + tall), places, fan)


def _depth(fan: Fan, rows: int) -> float:
    """The least height of the hand, in cards."""
    return 1 + fan.lift + (rows - 1) * (fan.row + fan.lift)


def _choose_shape(
    count: int, width: float, height: float, largest: float, wanted: Fan
) -> tuple[Fan, int, float]:
    """The fan, the rows and the card width. They ignore what is playable, to hold still."""
    ceiling = min(largest, max(height / ASPECT / _depth(OPEN, 1), MINIMUM))
    usual, least = (min(smallest, ceiling) for smallest in _SMALLEST_CARDS)
    attempts = [
        *product([usual], (wanted, OPEN), (COMFORTABLE, 34)),
        *product([usual, least], [CROWDED], (COMFORTABLE, 34, 29, MINIMUM)),
    ]
    for smallest, fan, strip in attempts:
        best: tuple[Fan, int, float] | None = None
        for rows in range(1, min(count, _MOST_ROWS) + 1):
            covered = -(-count // rows) - 1
            card = min(
                largest,
                width - covered * strip,
                width / (1 + covered * fan.strip),
                height / ASPECT / _depth(fan, rows),
                strip / fan.corner if strip < COMFORTABLE else largest,
            )
            if card >= smallest and (best is None or card > best[2] * fan.worth_a_row):
                best = (fan, rows, card)
        if best:
            return best
    per_row = max(int((width - least) // MINIMUM) + 1, 1)
    return CROWDED, -(-count // per_row), least


def _spread(
    strips: Sequence[float], card: float, width: float, gap_before: int, most_tilt: float
) -> list[tuple[float, float, float]]:
    """For each card of a row: its left edge, its uncovered width and its tilt."""
    steps = list(strips)
    if 0 < gap_before <= len(steps) and steps[gap_before - 1] < card:
        steps[gap_before - 1] += min(width - card - sum(steps), card * 0.19)
    x = (width - card - sum(steps)) / 2
    # A tilted card reaches past its box, so the fan flattens as it nears the edges.
    outer_tilt = min(len(steps) * 0.9, most_tilt, 1.2 + x / 5)
    row = []
    for index, step in enumerate([*steps, card]):
        lean = 2 * index / len(steps) - 1 if steps else 0
        row.append((x, min(step, card), lean * outer_tilt))
        x += step
    return row


def _strips(playable: Sequence[bool], card: float, room: float, fan: Fan) -> list[float]:
    """Share a row's room out. The other cards close up until the playable ones show whole."""
    if not playable:
        return []
    bright = sum(playable)
    dimmed = len(playable) - bright
    whole = max(card * _WHOLE, COMFORTABLE)
    even = min(room / len(playable), max(card * _LOOSEST, COMFORTABLE))
    if not bright:
        return [even] * dimmed
    given_up = (room - bright * whole) / max(dimmed, 1)
    narrow = min(even, max(given_up, MINIMUM, card * fan.corner))
    wide = min(whole, (room - dimmed * narrow) / bright)
    return [wide if is_playable else narrow for is_playable in playable]


_LARGEST_CARD = 165
_ARC = 0.3  # pixels that a card drops for each squared degree of its tilt
_WIDTH_PER_CARD = 3.7  # on a phone, the hand is at least this many cards wide


class Holding(NamedTuple):
    """How the hand is held, which is no part of the game."""

    cards: list[Card]  # in the order shown
    current: int = 0  # the place of the one card that Tab stops on
    room: tuple[int, int] | None = None  # in pixels, once it has been measured
    deals: int = 0  # a card that is dealt again is a new one, and does not slide from the old
    is_large: bool = False  # in large print
    swapped: frozenset[Card] = frozenset()  # twins whose first has left: the other keeps its key

    @property
    def keys(self) -> list[tuple[int, Card, int]]:
        """What tells each card from all the others, for as long as it is held."""
        pairs = zip(self.cards, twins_of(self.cards), strict=True)
        return [(self.deals, card, twin ^ (card in self.swapped)) for card, twin in pairs]

    def following(self, scene: Scene, cards: list[Card]) -> "Holding":
        """With this scene's cards. Tab stops on the same one, or on the one that took its place."""
        if cards == self.cards:
            return self
        parted = {card for card in cards if cards.count(card) < self.cards.count(card)}
        after = self._replace(cards=cards, swapped=self.swapped ^ (parted - {*scene.seconds}))
        keys, held = after.keys, self.keys[self.current] if self.cards else None
        current = keys.index(held) if held in keys else min(self.current, len(cards) - 1)
        return after._replace(current=max(current, 0))


def twins_of(cards: Sequence[Card]) -> list[int]:
    """For each card, 1 if it is the second of its kind, and else 0."""
    return [int(cards.index(card) < place) for place, card in enumerate(cards)]


def hand(scene: Scene, holding: Holding, controls: Controls) -> Node:
    view, is_laying = scene.sight.view, scene.phase == "choose-more"
    wild = view.wild_rank(view.seat)
    playable, twins, keys = _playable(scene, holding.cards), twins_of(holding.cards), holding.keys
    advised = scene.hint.move if scene.hint else None
    hinted = advised.card if advised and not is_laying else scene.next_card(advised)
    pointed = scene.next_card(scene.pointed)
    layout = _layout(view, holding, playable)

    def button(index: int, card: Card) -> Node:
        strip, body = _styles(layout.places[index], layout.card_width) if layout else (None, None)
        twin = twins[index]
        turn = scene.place_of(card, twin) if scene.chosen else None
        is_chosen = turn is not None
        is_next = not is_chosen and (not twin or card in scene.chosen)  # of twins, only one is
        is_hinted = card == hinted and (is_chosen if scene.is_naming else is_next)
        look = _Look(
            is_playable=playable[index],
            is_chosen=is_chosen,
            is_hinted=is_hinted,
            is_pointed=card == pointed and is_next,
            is_current=index == holding.current,
            place=turn + 1 if is_laying and turn is not None else None,
            body=body,
        )
        drawn = _button(card, twin, look, view.rules, wild, controls, language())
        attributes = {**drawn.attributes, "style": strip} if strip else drawn.attributes
        return Node(drawn.tag, attributes, drawn.children, keys[index], drawn.handlers)

    is_drawing = view.turn == view.seat and view.drawn > 0 and not scene.is_naming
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
            "beside-call": len(view.hand) > 2 and scene.has_call_in_sight,
            "scrolls": bool(layout and holding.room and layout.height > holding.room[1] + 1),
            "large": bool(layout and layout.fan == LARGE_PRINT),
        },
    )


class _Look(NamedTuple):
    is_playable: bool
    is_chosen: bool
    is_hinted: bool
    is_pointed: bool
    is_current: bool
    place: int | None  # among those to be laid together
    body: str | None  # its style


@lru_cache(maxsize=256)
def _button(
    card: Card,
    twin: int,
    look: _Look,
    rules: Rules,
    wild: Rank | None,
    controls: Controls,
    _language: str,
) -> Node:
    """With no place in the hand. That changes at every move, and little else does."""
    return h(
        "button.card",
        h("span.card-body", face(card, rules, wild), style=look.body),
        h("span.card-order", look.place, aria_hidden=True) if look.place else None,
        unseen(card_label(card, playable=look.is_playable, is_chosen=bool(look.place))),
        data={
            "card": card,
            "twin": bool(twin),
            "chosen": look.is_chosen,
            "hinted": look.is_hinted,
            "pointed": look.is_pointed,
        },
        tabindex=0 if look.is_current else -1,
        aria_disabled=not look.is_playable,
        aria_describedby="aside" if look.is_hinted else None,
        on_click=partial(controls.touch_card, card, twin),
    )


def _playable(scene: Scene, cards: list[Card]) -> list[bool]:
    is_laying = scene.phase == "choose-more"
    bright = scene.next_cards if is_laying else {move.card for move in scene.legal}
    return [
        card in bright or (card in scene.chosen and scene.place_of(card, twin) is not None)
        for card, twin in zip(cards, twins_of(cards), strict=True)
    ]


def layout_of(scene: Scene, holding: Holding) -> HandLayout | None:
    return _layout(scene.sight.view, holding, _playable(scene, holding.cards))


def _layout(view: View, holding: Holding, playable: list[bool]) -> HandLayout | None:
    if holding.room is None:
        return None
    room, cards = holding.room, holding.cards
    wilds = next((n for n, card in enumerate(reversed(cards)) if not view.role(card).wild), 0)
    largest = min(_LARGEST_CARD, room[0] / _WIDTH_PER_CARD)
    return lay_out(playable, room, largest, wilds, LARGE_PRINT if holding.is_large else OPEN)


def _styles(place: Place, card_width: float) -> tuple[str, str]:
    """Plain properties: a custom one is inherited, and would restyle every pip of the card."""
    left, top = _pixel(place.x), _pixel(place.y)
    width, height = _pixel(place.x + place.width) - left, _pixel(place.y + place.height) - top
    body = f"width:{card_width:.1f}px;rotate:{place.tilt:.1f}deg;top:{place.tilt**2 * _ARC:.1f}px"
    return f"translate:{left}px {top}px;width:{width}px;height:{height}px", body


def _pixel(edge: float) -> int:
    """A layer that lies between two pixels is blurred. Unlike `round`, halves all go one way."""
    return int(edge + 0.5)
