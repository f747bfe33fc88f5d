"""Files out and in."""

import json
from datetime import date

import pytest

from huit.engine.presets import CLASSIC
from huit.features.backup.file import write_match
from huit.features.backup.importing import claim
from huit.features.daily import results as daily
from huit.features.daily.results import streak
from huit.features.rulebook import saved as rulebook
from huit.features.statistics import recent
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.positions import lost, one_move_on, single, tagged, won
from tests.released import released

GRANDMOTHERS = CLASSIC._replace(draws=1, name="Chez Mamé")


def test_everything_reaches_another_device_and_coming_back_adds_nothing():
    phone = Device().play(won("a"), lost("b"), one_move_on(single(1)))
    phone.settings.update({"felt": "blue"})
    rulebook.save(phone.store, GRANDMOTHERS)
    phone.play_daily(tagged(won("c"), daily="2026-03-01"))
    tablet = Device().play(won("d"))
    assert tablet.take(phone.export()).gains[:2] == (2, 1)
    assert tablet.take(phone.export()).gains[:2] == (0, 0)
    assert phone.take(tablet.export()).gains[:2] == (1, 0)
    for device in (phone, tablet):
        assert device.counts == (2, 1, 0)
        assert device.session.match == phone.session.match
        assert device.settings["felt"] == "blue"
        assert rulebook.saved_sets(device.store) == [GRANDMOTHERS]
        assert daily.result_of(device.store, "2026-03-01").won
        assert {match.id for match in recent.matches(device.store)} == {"a", "b", "d"}


def test_the_earlier_attempt_at_a_day_stands(monkeypatch):
    phone, tablet = Device(), Device()
    for now, device, attempt in ((100, phone, lost("a")), (200, tablet, won("b"))):
        monkeypatch.setattr("time.time", lambda now=now: now)
        device.play_daily(tagged(attempt, daily="2026-03-01"))
    tablet.take(phone.export())
    assert not daily.result_of(tablet.store, "2026-03-01").won


def test_a_record_with_no_id_counts_once_however_it_is_written():
    text = write_match(won(None, deal=None))
    phone = Device()
    for written in (text, json.dumps(json.loads(text), sort_keys=True).lower()):
        claim(phone.take(written).match.id, phone.session)
        phone.play(single(1))
    assert phone.counts == (1, 0, 0)


@pytest.mark.parametrize("source", ["backup-v1.json", "statistics-storage-v1.json"])
def test_version_1_still_opens(source):
    text = released(source)
    if source.startswith("backup"):
        device = Device()
        device.take(text)
        assert rulebook.saved_sets(device.store) == [GRANDMOTHERS]
        assert (device.settings["felt"], device.session.match.deal) == ("blue", 4217)
    else:
        device = Device(FakeStorage(**json.loads(text)))
    assert device.summary.total[:6] == (3, 2, 1, 1, 5, 3)
    assert len(recent.matches(device.store)) == 2
    assert streak(device.store, date(2026, 3, 2)) == 2
    assert device.take(write_match(won("folded"))).verdict == "seated"
    assert device.summary.total.won == 3
