"""The records of several people: odd ones, and those that are over."""

import json

import pytest

from dom import to_html
from huit.engine.refusal import Refusal
from huit.features.statistics import together
from huit.kit import household
from huit.play import replaced
from huit.play.status import people_of
from tests.features.devices import Device
from tests.features.household.family import LEA, MAMIE, TOM, between, duel, home, table
from tests.positions import dealt, tagged


def under_way(name):
    return dealt(["7D 2C", "KS 3C"], "5D", moves="7D")._replace(id=name)


def on_shelf(device):
    return [match.id for match in replaced.stored_matches(device.store).values()]


def test_a_finished_match_can_be_reviewed_after_the_rematch_has_started():
    device = home(LEA, TOM).play(duel("one", LEA, TOM))
    device.core.matches.start_preferred()
    assert not device.notices
    device.reload()
    device.game.features.put_aside()
    device.press("See again")
    device.game.features.review()
    assert (device.dialog, device.session.match.id) == ("review", "one")
    assert on_shelf(device) == []
    assert (table(device), device.counts) == ([("Léa", 1, 1), ("Tom", 1, 0)], (0, 0, 0))


def test_finished_matches_never_push_out_one_under_way():
    names = [f"waiting-{number}" for number in range(replaced.MAX_ENDED)]
    device = Device().play(*map(under_way, names), duel("one", LEA, TOM), duel("two", LEA, TOM))
    device.core.matches.start_preferred()
    assert on_shelf(device) == [*names, "one", "two"]


def test_with_full_storage_a_finished_match_does_not_hold_back_the_next():
    device = home(LEA, TOM).play(duel("one", LEA, TOM))
    device.storage.room = device.storage.used
    device.play(under_way("next"))
    device.reload()
    assert device.session.match.id == "next"


def test_someone_recorded_in_a_computers_seat_takes_nobodys_place_in_the_rematch():
    everyone = [person._asdict() for person in (MAMIE, LEA, TOM)]
    device = Device(match=tagged(duel("one", None, LEA, TOM), people=everyone))
    device.core.matches.start_preferred()
    assert people_of(device.session.match) == (None, LEA, TOM)


def test_a_later_releases_face_is_drawn_as_another_and_kept():
    dragon = LEA._replace(name="", face="dragon")
    device = home(dragon, TOM).play(duel("one", dragon, TOM))
    household.keep(device.store, MAMIE)
    other = Device()
    other.take(device.export())
    assert household.people(other.store)[0] == dragon
    assert "dragon" in other.stored[together.KEY]
    other.game.features.statistics()
    assert 'data-portrait="fox"' in to_html(other.find("household"))


def test_a_hand_over_tells_namesakes_apart():
    device = home(LEA, TOM._replace(name="léa")).play(between(under_way("one"), LEA, TOM))
    device.wait()
    assert (device.phase, "léa 2" in device.said[-1]) == ("hand-over", True)


def test_a_backup_in_which_someone_plays_themselves_is_refused():
    backup = json.loads(home(LEA, TOM).play(duel("one", LEA, TOM)).export())
    backup["stored"][together.KEY] = backup["stored"][together.KEY].replace('"b2"', '"a1"')
    device = home(LEA, MAMIE).play(duel("two", LEA, MAMIE))
    with pytest.raises(Refusal):
        device.take(json.dumps(backup))
    assert table(device) == [("Léa", 1, 1), ("Mamie", 1, 0)]
