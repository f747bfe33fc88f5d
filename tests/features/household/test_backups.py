"""The household travels in backups, and merges."""

import json
from itertools import permutations

import pytest

from huit.engine.record import read_record
from huit.engine.refusal import Refusal
from huit.features.backup.inbox import news
from huit.features.statistics import together
from huit.kit import household
from huit.play import preferences
from huit.play.status import has_open_hands, people_of
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.features.household.family import LEA, MAMIE, TOM, duel, home, table
from tests.positions import won
from tests.released import released

OTHER_LEA = LEA._replace(id="d4", name="léa", face="pig")


def test_backups_merge_in_any_order_and_twice():
    shared = duel("shared", LEA, TOM)
    devices = [
        home(LEA, TOM).play(shared, duel("one", TOM, LEA)),
        home(LEA, TOM._replace(name="Thomas"), changed=200).play(shared),
        home(OTHER_LEA, MAMIE, changed=50).play(duel("two", OTHER_LEA, MAMIE)),
    ]
    for backups in permutations(device.export() for device in devices):
        device = Device()
        for text in backups:
            device.take(text)
        assert {device.take(text).verdict for text in backups} == {"nothing-new"}
        assert table(device) == [("Léa", 3, 2), ("Thomas", 2, 1), ("Mamie", 1, 0)]
        names = sorted(person.name for person in household.people(device.store))
        assert names == ["Léa", "Mamie", "Thomas"]


def test_one_person_named_on_two_devices_stays_one_when_renamed():
    ours = home(LEA, TOM).play(duel("one", LEA, TOM))
    theirs = home(OTHER_LEA, MAMIE).play(duel("two", OTHER_LEA, MAMIE))
    preferences.choose(theirs.store, seating=("human", "human"), people=(OTHER_LEA, MAMIE))
    said = news(ours.take(theirs.export()))
    assert "1 match played together was added. 1 player was added." in said
    assert preferences.preferred(ours.store).people == (LEA, MAMIE)
    household.keep(theirs.store, OTHER_LEA._replace(name="Lélé"))
    ours.take(theirs.export())
    theirs.take(ours.export())
    assert table(ours) == table(theirs) == [("Lélé", 2, 2), ("Mamie", 1, 0), ("Tom", 1, 0)]
    assert len(household.people(ours.store)) == len(household.people(theirs.store)) == 3


def test_an_old_backup_restores_lost_results_but_neither_a_name_nor_a_finished_match():
    device = home(LEA, TOM).play(duel("one", LEA, TOM))
    text = device.export()
    household.keep(device.store, LEA._replace(name="Lélé"))
    device.play(won("alone")).store.set(together.KEY, None)
    device.take(text)
    assert table(device) == [("Lélé", 1, 1), ("Tom", 1, 0)]
    assert device.session.match.id == "alone"


def test_a_backup_does_not_bring_back_a_match_that_has_ended_here():
    text = home(LEA, TOM).play(duel("one", LEA, TOM, moves="")).export()
    device = home(LEA, TOM).play(duel("one", LEA, TOM), won("alone"))
    (record,) = device.store.names("replaced/")
    device.store.set(record, None)  # only its result is left
    device.take(text)
    assert device.session.match.id == "alone"


@pytest.mark.parametrize(
    ("key", "change", "cause"),
    [
        (together.KEY, {"matches": ["GKw+c0P 1 0 9*"]}, "is not a result"),
        (together.KEY, {"matches": ["GKw+c0P 1 0* 1*"]}, "is not a result"),
        (together.KEY, {"matches": ["GKw+c0P 1 0 0*"]}, "is not a result"),
        (together.KEY, {"same": ["0 9"]}, "is not a result"),
        (together.KEY, {"version": 2}, "newer version"),
        (household.KEY, {"people": [{}]}, "“id” is missing"),
    ],
)
def test_a_damaged_household_is_refused_with_its_cause(key, change, cause):
    data = json.loads(released("backup-v1-household.json"))
    data["stored"][key] = json.dumps(json.loads(data["stored"][key]) | change)
    device = Device()
    before = device.stored
    with pytest.raises(Refusal, match=f"{key}.*{cause}"):
        device.take(json.dumps(data))
    assert device.stored == before


def test_a_damaged_household_does_not_spoil_an_export():
    device = Device(FakeStorage(**{household.KEY: "{", together.KEY: "["}))
    assert Device().take(device.export()).verdict == "backup"


def test_without_room_a_backup_brings_nobody():
    device = Device()
    device.storage.room = device.storage.used + 300
    with pytest.raises(Refusal, match="storage is full"):
        device.take(released("backup-v1-household.json"))
    assert (table(device), household.people(device.store)) == ([], [])


def test_what_a_release_stored_still_opens():
    texts = {
        household.KEY: released("people-v1.json"),
        together.KEY: released("household-results-v1.json"),
        preferences.KEY: released("preferences-v1-together.json"),
        "game": released("game-v1-together.json"),
    }
    restored = Device()
    restored.take(released("backup-v1-household.json"))
    for device in (Device(FakeStorage(**texts)), restored):
        setup, match = preferences.preferred(device.store), device.session.match
        assert household.people(device.store) == [LEA, TOM, MAMIE]
        assert table(device) == [("Léa", 3, 2), ("Mamie", 1, 0), ("Tom", 2, 0)]
        assert (setup.people, setup.open_hands) == ((LEA, TOM), True)
        assert setup.seats == match.seats == ("human", "easy", "human")
        assert (people_of(match), has_open_hands(match)) == ((LEA, None, TOM), True)
        assert match == read_record(texts["game"])
