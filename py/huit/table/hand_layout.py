"""The order of the person's cards, and where each lies so that all can be read and hit."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from huit.engine.cards import Card, Cards, rank_of
from huit.engine.rules import Rules

ASPECT = 1.4  # a card's height over its width
COMFORTABLE = 44  # pixels for a finger
MINIMUM = 24  # the least that WCAG allows

_INDEX_WIDTH = 0.36  # the share of a card that must show for its index to be read
_INDEX_HEIGHT = 0.47
_SMALLEST_CARDS = (56, 38)  # the second only to save the hand from scrolling
_LIFT = 12  # kept free above the cards, for those that rise
_MOST_ROWS = 4
_MOST_TILT = 5  # degrees
_HEIGHT_PER_DEGREE = 40  # a tilted card dips, so a low hand lies flatter
_WORTH_A_ROW = 1.3  # how much larger the cards must get before the hand wraps

# Colours alternate, so that neighbouring suits are easy to tell apart.
_SUIT_ORDER = "SHCDRB"
_RANK_ORDER = "A23456789TJQKX"


def sorted_hand(hand: Cards, rules: Rules, order: str) -> list[Card]:
    """By `suit` or by `rank` with the wilds apart at the end, or as `dealt`."""

    def key(card: Card) -> tuple[int, ...]:
        suit, rank = _SUIT_ORDER.index(card[1]), _RANK_ORDER.index(rank_of(card))
        wild = rules.role(card).wild
        return (wild, suit, rank) if order == "suit" and not wild else (wild, rank, suit)

    return list(hand) if order == "dealt" else sorted(hand, key=key)


class Place(NamedTuple):
    """The uncovered part of a card. Its top left corner is the card's own."""

    x: float
    y: float
    width: float
    height: float
    tilt: float  # degrees


class HandLayout(NamedTuple):
    card_width: float
    height: float  # more than the room given only when the hand has to scroll
    places: list[Place]


def lay_out(
    playable: Sequence[bool], width: float, height: float, largest: float, apart: int = 0
) -> HandLayout:
    """Place a hand in a box. The last `apart` cards are set off by a gap where there is room."""
    count = len(playable)
    if not count:
        return HandLayout(largest, height, [])
    rows, card = _choose_shape(count, width, height - _LIFT, largest)
    tall = card * ASPECT
    room = (height - _LIFT - tall) / max(rows - 1, 1)
    row_step = max(tall * _INDEX_HEIGHT, min(room, tall * 0.62))
    used = tall + row_step * (rows - 1)
    top = _LIFT + max((height - _LIFT - used) / 2, 0)
    most_tilt = min(height / _HEIGHT_PER_DEGREE, _MOST_TILT) if rows == 1 else 0
    places: list[Place] = []
    for row in range(rows):
        # Lower rows are never shorter, so that no card shows a part that is not its own target.
        start, end = count * row // rows, count * (row + 1) // rows
        gap_before = count - apart - start if apart else 0
        shown = tall if row == rows - 1 else row_step
        for x, strip, tilt in _spread(playable[start:end], card, width, gap_before, most_tilt):
            places.append(Place(x, top + row * row_step, strip, shown, tilt))
    return HandLayout(card, max(height, top + used), places)


def _choose_shape(count: int, width: float, height: float, largest: float) -> tuple[int, float]:
    """The rows and the card width. They ignore what is playable, to hold still between turns."""
    ceiling = min(largest, max(height / ASPECT, MINIMUM))
    floors = [min(smallest, ceiling) for smallest in _SMALLEST_CARDS]
    for smallest, strip in product(floors, (COMFORTABLE, 34, 29, MINIMUM)):
        best: tuple[int, float] | None = None
        for rows in range(1, min(count, _MOST_ROWS) + 1):
            covered = -(-count // rows) - 1
            card = min(
                largest,
                width - covered * strip,
                width / (1 + covered * _INDEX_WIDTH),
                height / ASPECT / (1 + (rows - 1) * _INDEX_HEIGHT),
                strip / _INDEX_WIDTH if strip < COMFORTABLE else largest,
            )
            if card >= smallest and (best is None or card > best[1] * _WORTH_A_ROW):
                best = (rows, card)
        if best:
            return best
    per_row = max(int((width - floors[-1]) // MINIMUM) + 1, 1)
    return -(-count // per_row), floors[-1]


def _spread(
    playable: Sequence[bool], card: float, width: float, gap_before: int, most_tilt: float
) -> list[tuple[float, float, float]]:
    """For each card of a row: its left edge, its uncovered width and its tilt."""
    covered = playable[:-1]
    strips = _strips(covered, card, width - card)
    if 0 < gap_before <= len(strips):
        strips[gap_before - 1] += min(width - card - sum(strips), card * 0.3)
    x = (width - card - sum(strips)) / 2
    # A tilted card reaches past its box, so the fan flattens as it nears the edges.
    outer_tilt = min(len(covered) * 0.9, most_tilt, 1.2 + x / 5)
    row = []
    for index, strip in enumerate([*strips, card]):
        lean = 2 * index / len(covered) - 1 if covered else 0
        row.append((x, min(strip, card), lean * outer_tilt))
        x += strip
    return row


def _strips(playable: Sequence[bool], card: float, room: float) -> list[float]:
    """Share a row's room out: evenly if that is comfortable, else playable cards first."""
    if not playable:
        return []
    even = min(room / len(playable), max(card * 0.66, COMFORTABLE))
    bright = sum(playable)
    dimmed = len(playable) - bright
    if even >= COMFORTABLE or not bright or not dimmed:
        return [even] * len(playable)
    narrow = max((room - bright * COMFORTABLE) / dimmed, MINIMUM, card * _INDEX_WIDTH)
    wide = (room - dimmed * narrow) / bright
    return [wide if is_playable else narrow for is_playable in playable]
