"""Files out and in."""

import json
from pathlib import Path

import pytest

from huit.app import rulebook
from huit.app.backup.arrival import welcome
from huit.app.backup.file import write_match
from huit.app.setup import tagged
from huit.app.statistics import daily, recent
from huit.app.statistics.counting import count
from huit.engine.presets import CLASSIC
from tests.app.fakes import FakeStorage
from tests.positions import finished
from tests.statistics.devices import Device, lost, one_move_on, single, won

FIXTURES = Path(__file__).parents[1] / "fixtures"
GRANDMOTHERS = CLASSIC._replace(draws=1, name="Chez Mamé")


def test_everything_reaches_another_device_and_coming_back_adds_nothing():
    phone = Device().play(won("a"), lost("b"), one_move_on(single(1)))
    phone.settings.update({"felt": "blue"})
    rulebook.save(phone.store, GRANDMOTHERS)
    count(phone.store, "daily", tagged(won("c"), daily="2026-03-01"))
    tablet = Device().play(won("d"))
    assert tablet.take(phone.export())[:2] == (2, 1)
    assert tablet.take(phone.export())[:2] == (0, 0)
    assert phone.take(tablet.export())[:2] == (1, 0)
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
        count(device.store, "daily", tagged(attempt, daily="2026-03-01"))
    tablet.take(phone.export())
    assert not daily.result_of(tablet.store, "2026-03-01").won


def test_a_record_with_no_id_counts_once_however_it_is_written():
    text = write_match(won(None, deal=None))
    phone = Device()
    for written in (text, json.dumps(json.loads(text), sort_keys=True).lower()):
        phone.take(written)
        phone.play(single(1))
    assert phone.counts == (1, 0, 0)


def test_a_backup_never_winds_a_match_back():
    match = one_move_on(single(1))
    phone = Device().play(match)
    backup = phone.export()
    for later in (one_move_on(match), finished(match), one_move_on(single(2))):
        phone.play(later).take(backup)
        assert phone.session.match == later
    assert phone.summary.total.abandoned == 0


def test_how_an_arriving_match_stands_to_the_present_one():
    present = one_move_on(single(1))
    undated = present._replace(deal=None, started=None)
    assert welcome(undated, present) == (present, "same")
    assert welcome(one_move_on(present), present)[1] == "later"
    assert welcome(present, one_move_on(present))[1] == "earlier"
    assert welcome(present._replace(id="twin"), present)[1] == "other"
    assert welcome(single(2)._replace(id=present.id), present)[1] == "other"
    helped = tagged(present, helped=True)
    assert welcome(present, helped) == (helped, "same")
    assert welcome(present, one_move_on(helped)) == (helped, "earlier")
    dared = tagged(present, challenge="a friend's result")
    assert welcome(one_move_on(present), dared) == (one_move_on(dared), "later")


@pytest.mark.parametrize("source", ["backup-v1.json", "statistics-storage-v1.json"])
def test_version_1_still_opens(source):
    text = (FIXTURES / source).read_text(encoding="utf-8")
    if source.startswith("backup"):
        device = Device()
        device.take(text)
        assert rulebook.saved_sets(device.store) == [GRANDMOTHERS]
        assert (device.settings["felt"], device.session.match.deal) == ("blue", 4217)
    else:
        device = Device(FakeStorage(**json.loads(text)))
    assert device.summary.total[:6] == (3, 2, 1, 1, 5, 3)
    assert len(recent.matches(device.store)) == 2
    assert daily.streak(device.store, "2026-03-02") == 2
    device.take(write_match(won("folded")))
    assert device.summary.total.won == 3
