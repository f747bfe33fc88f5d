"""What is dealt follows the saved sets, and the way through their pages always leads back."""

import json
from urllib.parse import urlencode

import pytest

from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules_format import MAX_NAME, rules_to_data
from huit.features.rulebook import saved
from huit.kit.house_rules.origins import origins
from huit.play.links import rules_token
from huit.play.setup import Setup, begin, setup_of
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.nodes import elements, having, of_class, plain
from tests.positions import dealt, won
from tests.tab import Tab

OURS = PRESETS["french"]._replace(hand=6, name="Chez Mémé")
EDITED = OURS._replace(hand=4)
HAND = "Cards dealt to each player"


def holding(*sets, match=None):
    texts = {f"rules/{n:06}": json.dumps(rules_to_data(it)) for n, it in enumerate(sets, start=1)}
    return Device(FakeStorage(**texts), match)


def link(rules):
    return "?" + urlencode({"rules": rules_token(rules)})


def press(tab, *names):
    for name in names:
        tab.press(name)
    return tab


def options(tab):
    return [plain(it) for it in elements(tab.find("field-rules"), "option")]


def chosen(tab):
    offered = elements(tab.find("field-rules"), "option")
    return next(plain(it) for it in offered if "selected" in it.attributes)


def listed(tab):
    return [plain(it) for it in of_class(tab.page, "rule-name")]


def sheet_on(tab, name):
    tab.choose_in_menu("New match")
    tab.enter("Rules", options(tab).index(name))
    return tab


def for_two(tab):
    tab.enter("Player 2", "human")
    return tab


def edit(tab, way_out="Save"):
    tab.press("Edit")
    tab.enter(HAND, EDITED.hand)
    return press(tab, way_out)


def way_up(tab):
    """The dialogs that are closed, one by one, on the way to the table."""
    names = []
    while tab.dialog:
        names.append(tab.dialog)
        tab.press("Close")
    return names


def next_rules(tab):
    way_up(tab)
    return press(tab, "new-match").session.match.rules


def test_each_page_closes_onto_the_one_before_and_the_table_is_kept():
    tab = press(for_two(sheet_on(Tab(), "Pesten")), "person-1")
    assert press(tab, "Close").dialog == "new"
    press(tab, "browse-rules", "All rules", "Family", "Adapt", "rank-2")
    for name in ("rank-editor", "rule-editor", "rule-sheet", "rules"):
        assert tab.dialog == name
        tab.press("Close")
    match = press(tab, "Deal").session.match
    assert (match.seats, match.rules) == (("human", "human"), PRESETS["pesten"])


def test_going_round_piles_nothing_up():
    tab = sheet_on(holding(OURS), OURS.name)
    for face in ("Koala", "Cat"):
        press(tab, "person-0", face)
    tab.press("browse-rules")
    for _ in range(2):
        press(tab, "Edit", "rank-2", "Done", "rank-3", "Done", "Save", "Delete", "Undo")
        press(tab, "Copy", "switch-call", "Close", "Copy", "Resume", "Save", "All rules")
        press(tab, "Make my own rules", "Save", "All rules", OURS.name)
    assert way_up(tab) == ["rule-sheet", "rules", "new"]


def test_the_questions_deal_the_table_that_came_for_its_rules():
    tab = press(for_two(sheet_on(Tab(), "Pesten")), "browse-rules", "All rules", "home-rules")
    match = press(tab, *["home-unknown"] * 5, "Play").session.match
    assert (tab.dialog, match.seats, match.rules) == (None, ("human", "human"), CLASSIC)


def test_a_page_returned_to_knows_of_the_draft():
    tab = press(Tab(address="#rules"), "Pesten", "Adapt", "switch-call")
    for _ in range(2):
        assert "unsaved draft" in press(tab, "Close").text("panel-body")
    assert "unsaved draft" not in press(tab, "Discard").text("panel-body")


def test_a_table_that_cannot_be_dealt_from_the_rules_is_shown_with_the_reason():
    tab = for_two(sheet_on(Tab(), "Classic"))
    tab.enter("Name of player 2", "fox")
    press(tab, "browse-rules", "All rules", "Pesten", "Play")
    assert ("Two players are called" in tab.text("panel-status"), chosen(tab)) == (True, "Pesten")
    assert way_up(tab) == ["new"]


@pytest.mark.parametrize("name", ["Pesten", OURS.name])
def test_the_rules_open_on_the_set_that_is_chosen(name):
    assert press(sheet_on(holding(OURS), name), "browse-rules").text("panel-title") == name


def test_a_set_adapted_from_the_sheet_is_the_one_chosen():
    tab = press(sheet_on(Tab(), "Pesten"), "browse-rules", "Adapt", "Save", "Close", "Deal")
    assert tab.session.match.rules == PRESETS["pesten"]._replace(name="My rules")


@pytest.mark.parametrize("was_played", [False, True])
def test_the_sheet_deals_a_set_as_it_now_is(was_played):
    tab = sheet_on(holding(OURS), OURS.name)
    if was_played:
        press(tab, "Deal").choose_in_menu("New match")
    press(edit(press(tab, "browse-rules")), "Close")
    assert options(tab)[len(origins()) :] == [OURS.name]
    assert (press(tab, "Deal").session.match.rules, next_rules(tab)) == (EDITED, EDITED)


def test_the_toolbar_and_play_again_deal_a_set_as_it_now_is():
    tab = press(sheet_on(holding(OURS), OURS.name), "Deal").play(won("over"))
    tab.choose_in_menu("Rules")
    way_up(edit(press(tab, OURS.name)))
    tab.reload()
    tab.wait()
    assert (press(tab, "play-again").session.match.rules, next_rules(tab)) == (EDITED,) * 2


def test_editing_the_rules_of_the_match_changes_the_next_one_and_no_other_edit_does():
    for in_force, expected in ((OURS, EDITED), (CLASSIC, CLASSIC)):
        tab = holding(OURS).play(begin(Setup(rules=in_force)))
        tab.choose_in_menu("Rules")
        assert next_rules(edit(press(tab, OURS.name))) == expected


@pytest.mark.parametrize("name", [OURS.name, "Another name"])
def test_the_toolbars_length_deals_a_set_that_has_become_a_countdown_as_it_now_is(name):
    tab = press(sheet_on(holding(OURS), OURS.name), "Deal")
    tab.choose_in_menu("Rules")
    press(tab, OURS.name, "Edit", "switch-countdown").enter("Name of these rules", name)
    way_up(press(tab, "Save"))
    tab.reload()
    tab.enter("target", "wins3")
    assert [tab.session.match.rules] == saved.saved_sets(tab.store) != [OURS]


def test_undoing_a_new_match_goes_back_to_the_set_as_it_now_is():
    tab = press(sheet_on(holding(OURS), OURS.name), "Deal")
    tab.play(dealt(["7D 9C", "KD 5C"], "5D", moves="7D KD"))
    press(for_two(sheet_on(tab, "Pesten")), "Deal").choose_in_menu("Rules")
    way_up(edit(press(tab, OURS.name)))
    press(tab, "Undo", "new-match")
    assert setup_of(tab.session.match) == Setup(rules=EDITED)


def test_a_deleted_set_is_not_dealt_unless_that_is_undone():
    tab = press(sheet_on(holding(OURS), OURS.name), "Deal")
    tab.choose_in_menu("New match")
    press(tab, "browse-rules", "Delete", "Undo", "Close", "Close")
    assert (chosen(tab), next_rules(tab)) == (OURS.name, OURS)
    tab.choose_in_menu("New match")
    press(tab, "browse-rules", "Delete", "Close")
    assert (chosen(tab), OURS.name in options(tab), next_rules(tab)) == ("Classic", False, CLASSIC)


def test_a_match_of_several_people_does_not_bring_its_deleted_set_back():
    tab = holding(OURS).play(begin(Setup(rules=OURS, seating=("human", "human"))))
    tab.choose_in_menu("Rules")
    way_up(press(tab, OURS.name, "Delete"))
    tab.choose_in_menu("New match")
    assert OURS.name not in options(tab)


def test_playing_a_set_saves_it_once_and_shrinks_a_table_that_it_cannot_deal():
    big = PRESETS["maumau"]._replace(hand=10, name="Big hands")
    tab = Tab(match=begin(Setup(4)))
    for _ in range(2):
        tab.reload(link(big))
        tab.press("Play with 3" if len(tab.session.match.seats) == 4 else "Play")
    assert (saved.saved_sets(tab.store), len(tab.session.match.seats)) == ([big], 3)


def test_a_name_in_use_is_numbered_when_typed_or_received():
    tab = holding(OURS)
    for way_out in ("Save", "Play"):
        tab.reload(link(EDITED))
        tab.press(way_out)
    assert tab.session.match.rules.name == "Chez Mémé 2"
    for name in ("chez mémé", "Pesten"):
        tab.reload("#rules")
        tab.press("Make my own rules")
        tab.enter("Name of these rules", name)
        tab.press("Save")
    names = [it.name for it in saved.saved_sets(tab.store)]
    assert names == ["Chez Mémé", "Chez Mémé 2", "chez mémé 3", "Pesten 2"]


@pytest.mark.parametrize("name", [OURS.name, "", "Classic", "x" * MAX_NAME])
def test_namesakes_in_storage_or_from_a_backup_are_told_apart(name):
    one, other, third = (OURS._replace(hand=hand, name=name) for hand in (3, 4, 5))
    tab = holding(one, other)
    tab.take(holding(third).export())
    tab.choose_in_menu("New match")
    offered = options(tab)
    assert len(set(offered)) == len(origins()) + 3
    assert sorted(listed(press(tab, "browse-rules", "All rules"))) == sorted(offered)
    assert press(tab, offered[-2]).text("panel-title") == offered[-2]
    assert press(tab, "Delete", "Undo").text("panel-title") == offered[-2]
    assert press(tab, "Edit", "Play").session.match.rules.hand == other.hand
    assert len(saved.saved_sets(tab.store)) == 3


def test_the_version_that_a_match_began_with_is_told_from_the_new_one():
    tab = press(sheet_on(holding(OURS), OURS.name), "Deal")
    tab.choose_in_menu("Rules")
    press(edit(press(tab, OURS.name)), "Close")
    assert listed(tab)[:2] == ["Chez Mémé (this match)", "Chez Mémé"]
    assert having(tab.page, id="rules-saved-0", autofocus="")
