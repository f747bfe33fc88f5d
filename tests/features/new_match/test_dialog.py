"""The sheet, used as a person would."""

import pytest

from dom import to_text
from huit.engine.length import Rounds
from huit.engine.presets import PRESETS
from huit.engine.tags import Person
from huit.features.rulebook import saved
from huit.kit import household
from huit.kit.house_rules.origins import origins
from huit.play.preferences import preferred
from huit.play.setup import Setup, begin, setup_of
from huit.play.status import has_open_hands, people_of
from tests.nodes import controls, having
from tests.tab import Tab

BIG_HANDS = PRESETS["maumau"]._replace(hand=10, name="Big hands")  # one pack deals three at most
HUMAN, ADD = ("player-1", "human"), "Add a player"
LEA, TOM = Person("a", "Léa", "cat"), Person("b", "Tom", "dog")


def sheet(*presses, tab=None):
    tab = tab or Tab()
    tab.choose_in_menu("New match")
    for name in presses:
        if isinstance(name, tuple):
            tab.enter(*name)
        else:
            tab.press(name)
    return tab


def names(tab):
    return tab.core.commentary.names(tab.device.scene)


@pytest.fixture
def family():
    tab = Tab()
    for person in (LEA, TOM):
        household.keep(tab.store, person)
    return tab


def test_one_person_changes_the_level_and_no_household_is_made():
    tab = sheet("Expert")
    assert "Open hands" not in dict(controls(tab.find("panel")))
    tab.press("Deal")
    assert setup_of(tab.session.match) == preferred(tab.store) == Setup(level="expert")
    assert household.KEY not in tab.stored


def test_two_children_start_without_typing_and_have_a_rematch_after_a_reload():
    tab = sheet(HUMAN, "Open hands", "Deal")
    first = tab.session.match
    assert (names(tab), has_open_hands(first)) == (["Fox", "Panda"], True)
    tab.reload("#new")
    tab.press("Deal")
    assert tab.session.match.id != first.id
    assert setup_of(tab.session.match) == setup_of(first)
    assert len(household.people(tab.store)) == 2


def test_closing_changes_nothing():
    tab = Tab()
    before = tab.stored
    sheet(HUMAN, ADD, tab=tab).enter("name-0", "Léa")
    tab.press("Close")
    assert tab.stored == before


def test_each_computer_has_its_level_and_the_last_person_stays():
    tab = sheet(HUMAN, ADD, ADD, "person-0", "Computer", "person-2", "Computer")
    tab.press("A level for each")
    tab.enter("player-0", "easy")
    tab.enter("player-2", "expert")
    tab.press("Remove player 4")
    assert not {"player-1", "Remove player 2"} & {
        it for name, node in controls(tab.find("panel")) for it in (name, node.attributes.get("id"))
    }
    tab.press("Deal")
    assert tab.session.match.seats == ("easy", "human", "expert")
    assert preferred(tab.store).seats == ("easy", "human", "expert")


def test_choosing_someone_who_is_seated_swaps_seats(family):
    sheet(HUMAN, "person-0", "Tom", "Deal", tab=family)
    assert people_of(family.session.match) == (TOM, LEA)


def test_a_face_at_the_table_is_taken_and_a_new_one_is_remembered(family):
    sheet(HUMAN, "person-0", tab=family)
    assert "Dog" not in dict(controls(family.find("panel")))
    family.press("Lion")
    family.press("Deal")
    assert household.people(family.store) == [LEA._replace(face="lion"), TOM]


def test_someone_else_joins_and_a_known_name_is_the_same_person(family):
    for typed in ("<b>Zoé</b>", "tom"):
        sheet(*[] if "tom" in typed else [HUMAN], "person-1", "Someone else", tab=family)
        family.enter("Name of player 2", typed)
        family.press("Deal")
        assert names(family) == ["Léa", typed]
    assert people_of(family.session.match)[1].id == TOM.id
    assert len(household.people(family.store)) == 3


def test_two_people_cannot_share_a_name():
    tab = sheet(HUMAN)
    match = tab.session.match
    tab.enter("name-0", "panda")
    tab.press("Deal")
    assert "Two players are called" in tab.text("panel-status")
    assert tab.session.match is match


def test_a_size_that_the_rules_cannot_deal_is_explained():
    tab = Tab()
    saved.save(tab.store, BIG_HANDS)
    sheet(ADD, ADD, tab=tab).enter("Rules", len(origins()))
    tab.press("Deal")
    assert "cannot be played by 4 players" in tab.text("panel-status")
    tab.press("Remove player 4")
    assert tab.text("panel-status") == ""
    tab.press(ADD)
    assert "cannot be played by 4 players" in tab.text("panel-status")
    tab.press(ADD)  # the second pack comes in
    assert tab.text("panel-status") == ""
    tab.press("Deal")
    assert setup_of(tab.session.match) == Setup(5, Rounds(5), rules=BIG_HANDS)


def test_the_rulebook_leads_back_to_the_table_and_plays_it():
    tab = Tab()
    saved.save(tab.store, BIG_HANDS)
    sheet(ADD, ADD, ("player-3", "human"), "browse-rules", "Close", tab=tab)
    tab.enter("Length", 50)
    for name in ("browse-rules", "All rules", "Play with 3"):
        tab.press(name)
    match = tab.session.match
    assert (match.seats, match.target) == (("human", "classic", "human"), 50)
    assert match.rules == BIG_HANDS


def test_the_rulebook_forgets_a_table_that_was_not_dealt():
    tab = sheet(HUMAN, "browse-rules", "Close", "Close")
    tab.choose_in_menu("Rules")
    for name in ("Pesten", "Play"):
        tab.press(name)
    assert setup_of(tab.session.match) == Setup(rules=PRESETS["pesten"])


def test_the_toolbar_keeps_people_in_their_seats(family):
    sheet(HUMAN, ADD, "Deal", tab=family)
    three = people_of(family.session.match)
    for players, expected in ((4, (*three, None)), (2, (LEA, TOM)), (3, three)):
        family.enter("players", players)
        assert people_of(family.session.match) == expected
    family.enter("target", "single")
    family.press("new-match")
    assert people_of(family.session.match) == three


def test_a_links_table_is_offered_by_the_sheet_but_not_dealt_by_the_toolbar():
    link = "?deal=1&seats=human,expert,human&match=single"
    tab = Tab(address=link)
    before = names(tab)
    sheet("Deal", tab=tab)
    assert (names(tab), tab.session.match.target) == (before, None)
    assert preferred(tab.store).seats == ("human", "expert", "human")
    tab = Tab(address=link)
    tab.press("new-match")
    assert setup_of(tab.session.match) == Setup()


def test_with_full_storage_the_match_starts_and_the_page_says_that_it_is_not_saved():
    tab = sheet(HUMAN)
    tab.storage.room = 0
    tab.press("Deal")
    assert (names(tab), "storage" in tab.notices) == (["Fox", "Panda"], True)


def test_the_settings_rename_someone_at_the_table_and_in_the_next_record(family):
    sheet(HUMAN, "Deal", tab=family).choose_in_menu("Settings")
    assert len(having(family.find("panel"), data_testid="player-name")) == 6
    family.enter("field-person-1-name", "Thomas")
    family.enter("field-person-1-face", "pig")
    assert names(family) == ["Léa", "Thomas"]
    family.press("Close")
    family.press("new-match")
    assert people_of(family.session.match) == (LEA, Person(TOM.id, "Thomas", "pig"))


def test_namesakes_from_a_backup_can_be_told_apart_on_the_sheet(family):
    household.keep(family.store, TOM._replace(name="Léa"))
    sheet(HUMAN, tab=family)
    assert "Two players are called" in family.text("panel-status")
    family.enter("name-1", "Léa B")
    family.press("Deal")
    assert people_of(family.session.match) == (LEA, TOM._replace(name="Léa B"))


def test_a_members_page_says_where_to_change_the_name(family):
    assert "in the settings" in sheet(HUMAN, "person-0", tab=family).text("panel-body")


def choose_rules(tab, name):
    tab.enter("Rules", list(origins()).index(name))


def lengths(tab):
    """Those on offer, and the one shown."""
    options = tab.find("field-target").children
    (shown,) = (it.attributes["value"] for it in options if "selected" in it.attributes)
    return [it.attributes["value"] for it in options], shown


def shrink(tab, players):
    for number in range(8, players, -1):
        tab.press(f"Remove player {number}")


def test_eight_seats_have_a_row_each_and_one_level():
    tab = sheet(*[ADD] * 6, "Easy")
    assert not having(tab.find("panel"), id="add-seat")
    assert len(having(tab.find("panel"), type="radio")) == 4
    tab.press("Deal")
    assert setup_of(tab.session.match) == Setup(8, Rounds(5), "easy")
    assert len(set(names(tab))) == 8


def test_the_levels_go_back_to_one():
    tab = sheet(ADD, "Gentle", "A level for each", ("player-2", "expert"), "Deal")
    assert tab.session.match.seats == ("human", "gentle", "expert")
    sheet("A level for each", "Deal", tab=tab)
    assert tab.session.match.seats == ("human", "gentle", "gentle")


@pytest.mark.parametrize("before", ["100", "200"])
def test_rounds_are_proposed_from_five_seats_and_withdrawn_below(before):
    tab = Tab()
    tab.enter("target", before)
    assert lengths(sheet(ADD, ADD, tab=tab))[1] == before
    for _seat in range(4):
        tab.press(ADD)
        assert lengths(tab)[1] == "rounds5"
    shrink(tab, 2)
    assert lengths(tab)[1] == before


def test_rounds_that_were_only_proposed_leave_with_the_big_table():
    tab = sheet(*[ADD] * 6, "Deal")
    tab.reload()
    for players, target in ((2, 100), (8, Rounds(5))):
        tab.enter("players", players)
        assert tab.session.match.target == target


def test_a_length_chosen_on_the_sheet_stays():
    tab = sheet(("Length", 200), *[ADD] * 6, "Deal")
    assert tab.session.match.target == 200
    sheet(("Length", 100), "Deal", tab=tab).reload()
    assert lengths(sheet(tab=tab))[1] == "100"


def test_rules_bring_their_length_and_take_it_away():
    tab = sheet()
    for name, shown in (("grand-huit", "500"), ("makao", "rounds5"), ("classic", "100")):
        choose_rules(tab, name)
        offered, chosen = lengths(tab)
        assert (chosen, any(map(str.isdigit, offered))) == (shown, name != "makao")
        assert "rounds5" in offered
        tab.press("Deal")
        tab.reload()
        assert lengths(sheet(tab=tab))[1] == shown


def test_the_usual_length_of_other_rules_can_be_chosen():
    tab = sheet()
    choose_rules(tab, "grand-huit")
    tab.enter("Length", 100)
    tab.press("Deal")
    assert tab.session.match.target == 100


def test_the_expert_is_offered_at_any_table():
    tab = sheet(*[ADD] * 6)
    choose_rules(tab, "makao")
    tab.press("Expert")
    tab.press("Deal")
    assert tab.session.match.seats == ("human", *["expert"] * 7)


def test_replaced_rules_stay_on_offer_under_a_name_of_their_own():
    tab = Tab(match=begin(Setup(rules=PRESETS["tschausepp"])))
    choose_rules(sheet(tab=tab), "sepp")
    offered = [to_text(it) for it in tab.find("field-rules").children]
    assert [it for it in offered if "Sepp" in it] == ["Tschau Sepp", "Tschau Sepp (earlier rules)"]


def test_a_character_takes_a_number_rather_than_share_a_given_name():
    tab = Tab(match=begin(Setup(8)))
    tab.core.settings.update({"name-0": "polly", "name-1": "Mamie"})
    assert names(tab) == ["polly", "Mamie", "Rocky", "Nibs", "Polly 2", "Finn", "Inky", "Snip"]


def test_a_length_that_was_chosen_outlasts_rules_whose_usual_one_it_is():
    tab = sheet(("Length", 500))
    for name in ("grand-huit", "classic"):
        choose_rules(tab, name)
        tab.press("Deal")
        assert lengths(sheet(tab=tab))[1] == "500"


def test_eight_people_join_the_household_and_have_a_rematch():
    tab = sheet(HUMAN, *[ADD] * 6, "Deal")
    seated = people_of(tab.session.match)
    tab.reload("#new")
    tab.press("Deal")
    assert people_of(tab.session.match) == seated == tuple(household.people(tab.store))
    assert len(set(names(tab))) == 8
