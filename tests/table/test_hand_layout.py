from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huit.engine.presets import PRESETS
from huit.table.hand_layout import COMFORTABLE, MINIMUM, lay_out, sorted_hand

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
)
def test_every_card_can_be_read_and_hit(playable, box, apart):
    width, height, largest = box
    layout = lay_out(playable, width, height, largest, min(apart, len(playable)))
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
    places = lay_out(playable, *box).places
    widths = [place.width for place, bright in zip(places, playable, strict=True) if bright]
    assert min(widths) + ROUNDING >= COMFORTABLE
