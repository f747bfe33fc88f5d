"""The computers have names and voices of their own, and a record may choose among them."""

from itertools import combinations_with_replacement

import pytest

from dom import to_text
from huit.engine.match import LEVELS, tagged
from huit.engine.record import read_record, write_record
from huit.engine.tags import Person, Tags
from huit.features.review.board import seating_of
from huit.kit import household
from huit.kit.characters import CHARACTERS, character_name
from huit.kit.characters.voices import OWN_MOODS, introduction, wordings
from huit.kit.faces import FACES, WON_FACES, animals_at, face_name, portrait
from huit.kit.language import set_language
from huit.kit.names import level_name, rules_names
from huit.kit.seating import seat_names, with_characters
from huit.locale import LANGUAGES
from tests.nodes import having
from tests.positions import dealt
from tests.tab import Tab

LEA, TOM = Person("a", "Léa", "cat"), Person("b", "Tom", "dog")


def against(*animals, **tags):
    match = dealt(["2D 3C 4C", "KS QS JS"], "5D", rules="american", moves="2D take")
    return tagged(match, Tags(animals=animals, **tags))


def names(tab):
    return tab.core.commentary.names(tab.device.scene)


@pytest.mark.parametrize("code", LANGUAGES)
def test_names_and_voices_are_short_and_all_different(code):
    set_language(code)
    called = [character_name(it) for it in CHARACTERS]
    assert len({*called, *map(face_name, FACES + WON_FACES)}) == 16 + len(FACES + WON_FACES)
    assert max(map(len, called)) <= 6
    assert len(set(map(introduction, CHARACTERS))) == 16
    assert max(len(introduction(it)) for it in CHARACTERS) <= 60
    for mood in OWN_MOODS:
        own = {wordings(it, mood)[0] for it in CHARACTERS}
        assert len(own) == 16
        assert max(map(len, own)) <= 14


def test_no_french_name_would_elide_the_word_before_it():
    set_language("fr")
    assert not [it for it in map(character_name, CHARACTERS) if it[0] in "AEÉHIOUY"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_level_is_called_like_a_rule_set(code):
    set_language(code)
    stems = {name[:6] for name in rules_names([]).values()}
    assert stems.isdisjoint(level_name(it)[:6] for it in LEVELS)


def test_a_chosen_character_keeps_its_name_face_and_voice_after_a_reload_and_in_a_file():
    tab = Tab(match=against("", "dragon"), **{"name-4": "Mamie"})
    tab.reload()
    assert names(tab) == ["You", "Blaze"]
    assert having(tab.find("seat-1"), data_portrait="classic_dragon")
    assert having(tab.find("seat-1"), data_words="You dare?")
    exported = read_record(write_record(tab.session.match))
    seating = seating_of(exported, tab.store, tab.settings)
    assert (seating.names[1], seating.faces[1]) == ("Blaze", "classic_dragon")


@pytest.mark.parametrize("animals", [("", "yeti"), ("dragon",), ("dragon", ""), ("", "owl", "")])
def test_a_choice_that_does_not_fit_leaves_the_usual_character(animals):
    assert names(Tab(match=against(*animals))) == ["You", "Bruno"]


def test_the_others_leave_a_chosen_animal_to_its_seat():
    faces = animals_at(["human", "expert", "expert"], ["", "", "owl"])
    assert faces == {1: "expert_tiger", 2: "expert_owl"}


@pytest.mark.parametrize(("person", "name"), [(LEA, "You"), (TOM, "Tom")])
def test_a_lone_seat_shows_the_person_that_the_record_names_as_they_are_now(person, name):
    tab = Tab(match=against("", "owl", people=(Person(person.id, "Old", "pig"), None)))
    for member in (LEA, TOM):
        household.keep(tab.store, member)
    assert names(tab) == [name, "Sage"]
    assert having(tab.find("chair-0-badge"), data_portrait=person.face)


def test_in_company_a_person_keeps_the_name_that_a_character_has_too():
    tab, people = Tab(), (LEA._replace(name="bruno"), None, TOM, None)
    found = seat_names(("human", "classic", "human", "easy"), people, tab.store, tab.settings)
    assert found == ["bruno", "Bruno 2", "Tom", "Pip"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_at_a_full_table_share_a_name_or_need_a_number(code):
    tab = Tab(language=code)
    for levels in combinations_with_replacement(LEVELS, 7):
        found = seat_names(("human", *levels), (), tab.store, tab.settings)
        assert len(set(found)) == 8
        assert all(map(str.isalpha, found))


@pytest.mark.parametrize("chair", [0, 2, 6])
def test_a_name_that_is_set_stays_in_every_language_and_a_character_gives_way(chair):
    tab = Tab(match=dealt(["7D KS", "2C 3C", "4C 5C", "6C 9C"], "5D"), **{f"name-{chair}": "Filou"})
    assert (names(tab)[chair // 2], names(tab)[2]) == ("Filou", "Rocky")
    tab.settings.update({"language": "fr"})
    assert (names(tab)[chair // 2], names(tab)[2]) == ("Filou", "Filou 2")


def test_a_change_of_language_in_a_match_renames_the_character_and_keeps_its_face():
    tab = Tab(match=against("", "dragon"))
    tab.choose_in_menu("Settings")
    tab.press("Français")
    page = to_text(tab.page)
    assert "Magma" in page
    assert "Blaze" not in page
    assert having(tab.find("seat-1"), data_portrait="classic_dragon")
    assert having(tab.find("seat-1"), data_words="Quelle audace")


def test_a_table_with_nobody_has_eight_names():
    assert len(set(with_characters({}, ["expert"] * 8))) == 8
    assert with_characters({}, ["random", "easy", "random"]) == ["Random", "Pip", "Random 2"]


def test_a_face_won_elsewhere_is_drawn_and_named_here():
    assert [portrait(it).attributes["data-portrait"] for it in WON_FACES] == list(WON_FACES)
    assert face_name("hedgehog") == "Hedgehog"


def test_the_sheet_names_each_computer_and_the_first_speaks_for_the_level():
    tab = Tab(**{"name-6": "Mamie"})
    tab.choose_in_menu("New match")
    tab.press("Expert")
    assert tab.text("introduction") == "Sage: “I remember every card that has been played.”"
    tab.press("Add a player")
    assert (tab.text("player-1"), tab.text("player-2")) == ("SageHuman", "MamieHuman")
    tab.press("Deal")
    assert names(tab) == ["You", "Sage", "Mamie"]


def test_a_computer_presents_itself_when_its_plate_is_touched():
    tab = Tab(match=tagged(dealt(["7D KS", "2C 3C"], "5D"), Tags(animals=("", "owl"))))
    tab.find("chair-4-badge").handlers["click"]()
    assert tab.text("aside") == "Sage: “I remember every card that has been played.”"
    set_language("fr")
    assert tab.text("aside").startswith("Plume : « Je me souviens")
