from itertools import combinations, compress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huit.engine.presets import PRESETS
from huit.table.hand import (
    ASPECT,
    COMFORTABLE,
    LARGE_PRINT,
    MINIMUM,
    OPEN,
    lay_out,
    sorted_hand,
)

# The hand's box and its largest card, on a small phone, a phone, one held sideways and a desktop.
BOXES = [(304, 160, 82), (374, 247, 101), (828, 107, 132), (1248, 225, 132)]
CRAMPED_BOXES = [(261, 143, 70), (304, 130, 82), (471, 94, 127)]
ROUNDING = 1e-6


@pytest.mark.parametrize(
    ("order", "expected"),
    [("suit", "2S KS AH 3C 8D XR"), ("rank", "AH 2S 3C KS 8D XR"), ("dealt", "XR KS 8D 3C AH 2S")],
)
def test_the_hand_is_sorted_with_its_wilds_apart(order, expected):
    hand = ("XR", "KS", "8D", "3C", "AH", "2S")
    assert sorted_hand(hand, PRESETS["family"], order) == expected.split()


@given(
    st.lists(st.booleans(), min_size=1, max_size=53),
    st.sampled_from(BOXES + CRAMPED_BOXES),
    st.integers(0, 4),
    st.sampled_from([OPEN, LARGE_PRINT]),
)
def test_every_card_can_be_read_and_hit(playable, box, apart, fan):
    width, height, largest = box
    layout = lay_out(playable, (width, height), largest, min(apart, len(playable)), fan)
    assert len(layout.places) == len(playable)
    assert len(playable) > 25 or layout.height <= height + ROUNDING
    for place in layout.places:
        assert place.width + ROUNDING >= max(MINIMUM, layout.card_width * 0.36)
        assert place.height >= layout.card_width * 1.4 * 0.45
        assert -ROUNDING <= place.x <= width - layout.card_width + ROUNDING
    for one, later in combinations(layout.places, 2):
        assert later.x + ROUNDING >= one.x + one.width or later.y + ROUNDING >= one.y + one.height


@pytest.mark.parametrize("box", BOXES)
@pytest.mark.parametrize("count", range(1, 17))
def test_playable_cards_get_a_fingers_width_where_there_is_room(box, count):
    playable = [index in (0, 3) for index in range(count)]
    places = lay_out(playable, box[:2], box[2]).places
    widths = [place.width for place, bright in zip(places, playable, strict=True) if bright]
    assert min(widths) + ROUNDING >= COMFORTABLE


@given(st.lists(st.booleans(), min_size=1, max_size=12), st.sampled_from(BOXES))
def test_more_than_half_of_a_playable_card_shows_each_way(playable, box):
    layout = lay_out(playable, box[:2], box[2])
    for place in compress(layout.places, playable):
        assert place.width > layout.card_width * 0.52
        assert place.height > layout.card_width * ASPECT * 0.66


@pytest.mark.parametrize(("count", "rows"), [(6, 1), (12, 2)])
def test_a_playable_card_stands_clear_of_its_row(count, rows):
    layout = lay_out([index == 1 for index in range(count)], (374, 247), 101)
    before, card, after = layout.places[:3]
    assert len({place.y for place in layout.places}) == rows + 1
    assert before.y == after.y >= card.y + 16
    assert card.width == layout.card_width


@pytest.mark.parametrize("box", [(374, 247, 101), (713, 340, 165), (1080, 200, 165)])
@pytest.mark.parametrize("count", range(1, 15))
def test_large_print_leaves_every_big_numeral_uncovered(box, count):
    playable = [index % 3 == 0 for index in range(count)]
    layout = lay_out(playable, box[:2], box[2], wanted=LARGE_PRINT)
    assert layout.fan == LARGE_PRINT
    for place in layout.places:
        assert place.width > layout.card_width * 0.52
        assert place.height > layout.card_width * ASPECT * 0.69
