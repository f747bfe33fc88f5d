"""Playing through the table's own buttons."""

from tests.positions import dealt
from tests.tab import Tab


def after_one_turn():
    tab = Tab(match=dealt(["7D 8S 9D 2H", "KD 3C 4C 5C"], "5D"), speed="instant")
    tab.touch("7D")
    tab.wait()
    return tab


def test_a_card_that_does_not_fit_shakes_and_says_why():
    tab = after_one_turn()
    tab.touch("2H")
    assert (tab.moves, tab.platform.shaken, tab.platform.sounds[-1]) == ("7D KD", ["2H"], "refuse")
    assert tab.text("aside") == "Not that one: you need diamonds, a king or an 8."


def test_a_refusal_asks_to_be_drawn_as_no_new_scene_comes_with_it():
    tab = after_one_turn()
    before = tab.platform.redraws
    tab.core.controls.touch_card("2H")
    assert tab.platform.redraws > before


def test_an_eight_is_played_with_the_suit_picked():
    tab = after_one_turn()
    tab.touch("8S")
    tab.press("Hearts3")
    assert (tab.moves, tab.find("suit").attributes["data-suit"]) == ("7D KD 8S:H", "H")


def test_undo_with_the_suit_picker_open_only_puts_the_eight_back():
    tab = after_one_turn()
    tab.touch("8S")
    tab.choose_in_menu("Undo my move")
    assert (tab.moves, tab.phase, tab.session.match.tags.in_use) == ("7D KD", "your-turn", {})
    tab.choose_in_menu("Undo my move")
    assert tab.moves == ""


def test_move_undone_outlasts_the_rest_after_a_touch_and_goes_at_the_next_move():
    tab = after_one_turn()
    tab.device.least_rest = 0.25
    tab.choose_in_menu("Undo my move")
    assert (tab.phase, tab.text("aside")) == ("waiting", "Move undone.")
    tab.wait()
    assert (tab.phase, tab.text("aside")) == ("your-turn", "Move undone.")
    tab.touch("9D")
    assert tab.text("aside") == ""
