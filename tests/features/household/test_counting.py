"""What the household's table counts, and for whom."""

import pytest

from dom import to_html
from huit.engine.tags import Person, Tags
from huit.features.backup import importing
from huit.features.backup.file import write_match
from huit.features.backup.inbox import news
from huit.features.statistics import together
from huit.kit import household
from tests.features.devices import Device
from tests.features.household.family import LEA, MAMIE, TOM, between, duel, home, table
from tests.positions import dealt, finished, play, tagged, won


def test_a_match_counts_once_for_its_people_and_leaves_the_solo_statistics_alone():
    match = duel("one", LEA, TOM)
    device = home(LEA, TOM, MAMIE).play(match, match)
    device.reload()
    device.play(duel("two", None, TOM, MAMIE))
    device.take(write_match(match))
    assert table(device) == [("Léa", 1, 1), ("Mamie", 1, 0), ("Tom", 2, 0)]
    assert device.counts == (0, 0, 0)
    assert not [name for name in device.stored if name.startswith("statistics/")]


def test_an_abandoned_match_counts_for_nobody():
    under_way = between(dealt(["7D 2C", "KS 3C"], "5D", moves="7D"), LEA, TOM)
    device = home(LEA, TOM).play(under_way, won("alone"))
    assert (table(device), device.counts) == ([], (1, 0, 0))
    device.game.features.put_aside()
    assert "Léa and Tom" in device.text("panel")
    assert "level" not in device.text("panel")


def test_the_first_end_of_a_match_stands():
    start = between(dealt(["7D", "5S"], "5D", "2C", target=None, rules="french"), LEA, TOM)
    start = start._replace(id="one")
    device = home(LEA, TOM).play(finished(start))
    assert device.take(write_match(start)).verdict == "replay"
    device.play(between(finished(start), TOM, LEA))
    assert table(device) == [("Léa", 1, 1), ("Tom", 1, 0)]


def test_renaming_keeps_results_and_two_of_a_name_stay_two():
    device = home(LEA, TOM, MAMIE).play(duel("one", LEA, TOM), duel("two", MAMIE, TOM))
    household.keep(device.store, LEA._replace(name="Mamie"))
    assert table(device) == [("Mamie", 1, 1), ("Mamie", 1, 1), ("Tom", 2, 0)]


def test_the_stand_ins_of_links_do_not_pile_up():
    device = Device()
    for address in ("?deal=1&seats=human,human", "?deal=2&seats=human,human,easy"):
        device.reload(address + "&match=single")
        device.play(finished(device.session.match))
    assert sorted(row[:2] for row in table(device)) == [("Fox", 2), ("Panda", 2)]
    assert not household.people(device.store)


def test_a_named_stand_in_is_the_person_of_that_name():
    device = home(LEA)
    for name in ("léa", "Papa"):
        device.settings.update({"name-0": name})
        device.play(duel(name, LEA, TOM)._replace(tags=Tags()))
    household.keep(device.store, LEA._replace(name="Lélé"))
    assert table(device) == [("Lélé", 1, 1), ("Papa", 1, 1), ("Panda", 2, 0)]


def test_a_finished_match_from_a_file_counts_once_it_is_claimed():
    device = home(LEA)
    text = write_match(duel("one", Person("elsewhere", "Léa", "pig"), TOM))
    imported = device.take(text)
    assert "counts for its players only if it is yours" in news(imported)
    assert table(device) == []
    importing.claim("one", device.session)
    assert device.take(text).verdict == "same"
    assert table(device) == [("Léa", 1, 1), ("Tom", 1, 0)]
    assert household.people(device.store) == [LEA]


@pytest.mark.parametrize(
    "people", [7, [1, 2], [{"id": "seat-1"}, None], [{"id": "a b*"}, {"id": ""}]], ids=str
)
def test_whatever_a_record_says_of_its_people_the_results_stay_readable(people):
    device = home(LEA, TOM).play(duel("one", LEA, TOM))
    device.play(tagged(duel("two", LEA, TOM), people=people))
    assert ("Léa", 1, 1) in table(device)
    assert not device.store.names("unreadable/")


def test_with_full_storage_the_result_waits_and_is_saved_when_there_is_room():
    device = home(LEA, TOM).play(duel("one", LEA, TOM, moves=""))
    device.storage.room = device.storage.used
    device.session.update(play(device.session.match, "7D"))
    assert device.notices
    assert together.KEY not in device.stored
    assert table(device) == [("Léa", 1, 1), ("Tom", 1, 0)]
    device.storage.room = 10**6
    device.core.matches.start_preferred()
    device.reload()
    assert table(device) == [("Léa", 1, 1), ("Tom", 1, 0)]


def test_the_statistics_show_the_table_only_when_it_has_a_row():
    device = home(LEA._replace(name="<b>Léa"), TOM)
    device.game.features.statistics()
    assert "Matches together" not in device.text("panel")
    device.play(duel("one", LEA, TOM)).game.features.statistics()
    assert "&lt;b&gt;Léa" in to_html(device.find("household"))
    for solo in ("Your story starts here", "Alone against", "Is the deal fair?"):
        assert solo not in device.text("panel")
    device.play(won("alone")).game.features.statistics()
    assert "Alone against the computer" in device.text("panel")


def test_damaged_results_are_kept_and_reported():
    device = Device()
    device.store.set(together.KEY, "{")
    device.play(duel("one", LEA, TOM)).game.features.statistics()
    assert "Some statistics were damaged" in device.text("panel")
    assert device.stored["unreadable/000001"] == "{"
