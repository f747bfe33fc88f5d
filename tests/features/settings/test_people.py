"""Renaming never leaves two people who go by the same name."""

from huit.engine.tags import Person
from huit.kit import household
from tests.tab import Tab

LEA, TOM = Person("a", "Léa", "cat"), Person("b", "Tom", "dog")


def settings_of(*people):
    tab = Tab()
    for person in people:
        household.keep(tab.store, person)
    tab.choose_in_menu("Settings")
    return tab


def type_name(tab, number, name):
    for length in range(len(name) + 1):
        tab.enter(f"field-person-{number}-name", name[:length])


def called(tab):
    return [household.called(person) for person in household.people(tab.store)]


def test_a_name_that_is_taken_is_refused_and_the_old_one_stays():
    tab = settings_of(LEA, TOM)
    type_name(tab, 1, "léa ")
    assert called(tab) == ["Léa", "Tom"]
    assert "not saved" in tab.text("panel-status")
    tab.press("Close")
    tab.choose_in_menu("Settings")
    assert tab.text("panel-status") == ""


def test_a_name_may_begin_with_another():
    tab = settings_of(LEA, TOM)
    type_name(tab, 1, "Léana")
    assert (called(tab), tab.text("panel-status")) == (["Léa", "Léana"], "")


def test_two_people_can_swap_names():
    tab = settings_of(LEA, TOM)
    type_name(tab, 0, "Tom")
    type_name(tab, 1, "Léa")
    assert (called(tab), tab.text("panel-status")) == (["Tom", "Léa"], "")


def test_two_people_with_no_name_cannot_share_a_face():
    tab = settings_of(LEA._replace(name=""), TOM._replace(name=""))
    tab.enter("field-person-1-face", "cat")
    assert called(tab) == ["Cat", "Dog"]
    assert "Cat" in tab.text("panel-status")


def test_namesakes_from_a_backup_can_still_change_their_faces():
    tab = settings_of(LEA, LEA._replace(id="b"))
    tab.enter("field-person-1-face", "pig")
    assert [person.face for person in household.people(tab.store)] == ["cat", "pig"]
