"""Each change is saved at once."""

import json

from huit.features.journey.stages import STAGES
from huit.kit.settings import CHOICES
from tests.features.journey.travelling import travelled
from tests.nodes import controls, press
from tests.tab import Tab


def test_every_value_of_every_setting_can_be_chosen():
    tab, reached = travelled(len(STAGES)), set()  # some looks are won
    tab.reload("#settings")
    for _name, node in controls(tab.find("panel")):
        if node.attributes.get("type") in ("radio", "checkbox"):
            press(node)
            reached |= json.loads(tab.stored["settings"]).items()
    assert {(key, value) for key, values in CHOICES.items() for value in values[1:]} <= reached


def test_a_switch_goes_both_ways():
    tab = Tab(address="#settings")
    for expected in ("large", "standard"):
        tab.press("Large print")
        assert json.loads(tab.stored["settings"])["print"] == expected


def test_a_name_is_stored_at_every_letter_and_reaches_the_table():
    tab = Tab(address="#settings")
    for typed in ("L", "Lé", "Léa"):
        tab.enter("Opposite", typed)
        assert json.loads(tab.stored["settings"])["name-4"] == typed
    assert tab.text("seat-1").startswith("Léa")


def test_the_tips_can_be_had_again():
    tab = Tab(address="?deal=1&speed=instant#settings")
    first_tip = tab.text("aside")
    tab.press("Show the tips again")
    tab.reload(speed="instant")
    assert tab.text("aside") == first_tip != ""
