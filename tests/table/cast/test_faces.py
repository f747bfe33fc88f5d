"""Every seat has a face, and someone who plays alone chooses theirs."""

from itertools import combinations_with_replacement, product

from huit.engine.match import LEVELS
from huit.engine.tags import Person
from huit.kit import household
from huit.kit.faces import ANIMALS, FACES, animals_at, portrait
from tests.nodes import controls, having
from tests.positions import dealt
from tests.tab import Tab

LEA, TOM = Person("a", "Léa", "cat"), Person("b", "Tom", "dog")


def faces(tab):
    return tab.game.surroundings(tab.device.scene)[1].cast.faces


def own_page(tab):
    tab.choose_in_menu("New match")
    tab.press("You: change your face")
    return tab


def test_no_two_computers_are_alike_and_each_shows_its_level():
    for levels in product(LEVELS, repeat=3):
        animals = animals_at(("human", *levels))
        assert len(set(animals.values()) - set(FACES)) == 3
        assert all(animals[seat] in ANIMALS[it] for seat, it in enumerate(levels, 1))


def test_seven_computers_are_seven_animals_and_the_first_three_of_a_level_stay():
    for levels in combinations_with_replacement(LEVELS, 7):
        worn = list(animals_at(("human", *levels)).values())
        assert [portrait(it).attributes["data-portrait"] for it in worn] == worn
        assert tuple(it.partition("_")[0] for it in worn) == levels
        assert len({it.partition("_")[2] for it in worn}) == 7
    assert list(animals_at(["easy"] * 7).values())[:3] == ANIMALS["easy"]


def test_each_plate_has_its_face_from_the_first_visit():
    tab = Tab(match=dealt(["7D", "KS", "QS"], "5D", level="expert"))
    for place, face in {
        "chair-0": "fox",
        "chair-2": "expert_owl",
        "chair-6": "expert_tiger",
    }.items():
        assert having(tab.find(f"{place}-badge"), data_portrait=face)
    assert household.KEY not in tab.stored


def test_a_face_chosen_in_the_settings_outlives_a_reload_and_makes_one_person():
    tab = Tab()
    tab.choose_in_menu("Settings")
    tab.press("Frog")
    tab.press("Lion")
    tab.reload()
    assert faces(tab)[0] == "lion"
    assert len(household.people(tab.store)) == 1


def test_a_face_chosen_in_the_sheet_waits_for_the_deal_and_follows_into_company():
    tab = own_page(Tab(**{"name-0": "Zoé"}))
    assert "Someone else" not in dict(controls(tab.find("panel")))
    tab.press("Koala")
    assert faces(tab)[0] == "fox"
    tab.press("Deal")
    assert faces(tab)[0] == "koala"
    tab.choose_in_menu("New match")
    tab.enter("Player 2", "human")
    tab.press("Deal")
    assert faces(tab) == {0: "koala", 1: "fox"}
    assert tab.core.commentary.names(tab.device.scene) == ["Zoé", "Fox"]


def test_any_of_the_household_can_play_alone_and_the_others_keep_their_faces():
    tab = Tab()
    for person in (LEA, TOM):
        household.keep(tab.store, person)
    own_page(tab).press("Tom")
    tab.press("Deal")
    assert faces(tab)[0] == "dog"
    own_page(tab).press("Pig")
    tab.press("Deal")
    assert household.people(tab.store) == [TOM._replace(face="pig"), LEA]
