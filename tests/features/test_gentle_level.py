"""The gentle level in all that stores or sends a level. Older copies must call those newer."""

import json

import pytest

from huit.engine.refusal import Refusal
from huit.features.challenge.link import challenge_from, read_challenge, write_challenge
from huit.features.statistics import history
from huit.play import preferences
from huit.play.setup import Setup, begin
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.positions import as_data, finished, won
from tests.released import released
from tests.tab import Tab


def query(link):
    return "?" + "&".join(f"{key}={value}" for key, value in link.items())


@pytest.mark.parametrize("table", ["level=gentle", "seats=human,gentle"])
def test_a_link_seats_it_and_the_save_is_of_version_3(table):
    tab = Tab(address=f"?deal=5&{table}")
    tab.play_out_round()
    tab.reload()
    assert tab.session.match.seats == ("human", "gentle")
    assert json.loads(tab.saved)["version"] == 3


@pytest.mark.parametrize("level", ["easy", "gentle"])
def test_it_is_remembered(level):
    store = Tab().store
    preferences.choose(store, level=level)
    assert preferences.preferred(store).level == level
    assert json.loads(store.get(preferences.KEY))["version"] == 3


@pytest.mark.parametrize("seats", [("human", "gentle"), ("gentle", "human", "easy")], ids=str)
def test_a_challenge_carries_it(seats):
    link = write_challenge(challenge_from(begin(Setup().seated(seats), 5), None))
    assert Tab(address=query(link)).session.match.seats == seats


def test_a_challenge_that_lost_its_seats_is_refused():
    link = write_challenge(challenge_from(begin(Setup().seated(("gentle", "human")), 5), None))
    del link["seats"]
    with pytest.raises(Refusal, match="changed on the way"):
        read_challenge(link)


def test_its_matches_are_counted_and_travel_in_a_backup():
    backup = Device().play(finished(begin(Setup(2, None, "gentle"), 5))).export()
    other = Device()
    other.take(backup)
    assert [it.table.level for it in history.load(other.store).results] == ["gentle"]


def test_what_its_first_release_stored_and_sent_still_opens():
    stored = json.loads(released("statistics-storage-v3.json"))
    stored |= {"game": released("game-v2.json"), "preferences": released("preferences-v2.json")}
    phone = Device(FakeStorage(**stored))
    assert phone.session.match.seats == ("human", "gentle")
    assert preferences.preferred(phone.store).level == "gentle"
    assert [it.table.level for it in history.load(phone.store).results] == ["gentle"] * 2
    for address in released("challenge-links-v3.txt").split():
        assert "gentle" in Tab(address=address).session.match.seats


@pytest.mark.parametrize("table", ["level=random", "seats=human,random"])
def test_a_link_cannot_seat_the_random_player(table):
    tab = Tab(address=f"?deal=5&{table}")
    assert "“random” is not a" in str(tab.notices)
    assert tab.session.match.seats == ("human", "classic")


def test_a_record_with_the_random_player_is_only_reviewed_and_seats_no_person():
    data = as_data(won("arena", seats=("random", "gentle")))
    assert Device().take(json.dumps(data)).verdict == "review"
    with pytest.raises(Refusal, match="only in the arena"):
        Device().take(json.dumps(data | {"seats": ["human", "random"]}))
