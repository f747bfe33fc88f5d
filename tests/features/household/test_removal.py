"""Someone leaves the household."""

import json

from huit.features.statistics import together
from huit.kit import household
from huit.play.status import people_of
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.features.household.family import LEA, MAMIE, TOM, duel, home, table
from tests.positions import finished
from tests.released import released


def press(device, *names):
    for name in names:
        device.press(name)
    return device


def in_settings(device, *names):
    device.choose_in_menu("Settings")
    return press(device, *names, "Close")


def at_table(*people):
    device = home(*people)
    device.choose_in_menu("New match")
    device.enter("Length", "single")
    device.enter("player-1", "human")
    return press(device, *["Add a player"] * (len(people) - 2), "Deal")


def seated(device):
    return people_of(device.session.match)


def test_their_row_goes_and_the_others_keep_their_figures():
    device = home(LEA, TOM, MAMIE).play(duel("one", TOM, LEA), duel("two", LEA, MAMIE))
    in_settings(device, "Remove Tom").reload()
    assert table(device) == [("Léa", 2, 1), ("Mamie", 1, 0)]
    device.choose_in_menu("Settings")
    assert "Tom" not in device.text("panel")


def test_undo_brings_back_each_one_with_their_place_seat_and_results():
    device = at_table(LEA, TOM).play(duel("one", TOM, LEA))
    before = table(device)
    in_settings(device, "Remove Léa", "Remove Tom", "restore-person-0", "restore-person-1")
    assert (household.people(device.store), table(device)) == ([LEA, TOM], before)
    assert seated(press(device, "new-match")) == (LEA, TOM)


def test_a_match_under_way_goes_on_and_a_computer_takes_the_seat_in_the_next():
    device = at_table(LEA, TOM, MAMIE)
    device.choose_in_menu("Settings")
    device.enter("field-person-1-name", "Thomas")
    press(device, "Remove Thomas", "Close")
    assert device.core.commentary.names(device.device.scene) == ["Léa", "Thomas", "Mamie"]
    device.session.update(finished(device.session.match))
    assert sorted(row[:2] for row in table(device)) == [("Léa", 1), ("Mamie", 1)]
    device.choose_in_menu("New match")
    assert "Thomas" not in device.text("panel")
    for way in (["Deal"], ["new-match"]):
        assert seated(press(device, *way)) == (LEA, None, MAMIE)
        assert device.session.match.seats == ("human", "classic", "human")


def test_whoever_is_left_plays_alone():
    device = press(in_settings(at_table(LEA, TOM), "Remove Léa"), "new-match")
    assert device.session.match.seats == ("human", "classic")


def test_an_older_backup_brings_back_neither_them_nor_their_seat():
    other = at_table(LEA, TOM._replace(id="elsewhere"), MAMIE)
    device = at_table(LEA, TOM, MAMIE).play(duel("one", TOM, LEA))
    backups = device.export(), other.export()
    in_settings(device, "Remove Tom")
    for text in backups:
        assert device.take(text).gains.people == 0
        assert household.people(device.store) == [LEA, MAMIE]
        assert table(device) == [("Léa", 1, 0)]
        device.core.matches.show()
        assert seated(press(device, "new-match")) == (LEA, None, MAMIE)


def test_a_backup_remembers_a_removal_but_removes_nobody():
    text = in_settings(home(LEA, TOM).play(duel("one", TOM, LEA)), "Remove Tom").export()
    for device, expected in ((Device(), [LEA]), (home(LEA, TOM), [LEA, TOM])):
        device.take(text)
        assert (household.people(device.store), len(table(device))) == (expected, len(expected))


def test_their_name_typed_at_a_table_brings_them_back():
    device = in_settings(at_table(LEA, TOM).play(duel("one", TOM, LEA)), "Remove Tom")
    device.choose_in_menu("New match")
    device.enter("player-1", "human")
    device.enter("Name of player 2", "Tom")
    device.press("Deal")
    assert table(device) == [("Tom", 1, 1), ("Léa", 1, 0)]


def test_a_stored_removal_still_opens():
    device = Device(FakeStorage(**{household.KEY: released("people-v1-removed.json")}))
    assert household.people(device.store) == [LEA, MAMIE]


def test_the_totals_go_on_past_twenty_thousand_matches():
    data = json.loads(released("household-results-v1.json"))
    data["matches"] = [f"{number:07} {number} 1* 2" for number in range(20_000)]
    device = Device(FakeStorage(**{together.KEY: json.dumps(data)})).play(duel("one", MAMIE, TOM))
    restored = Device()
    restored.take(device.export())
    assert table(device) == table(restored) == [("Tom", 20_001, 20_000), ("Mamie", 20_001, 1)]
