"""A long import or export shows its progress, and changes nothing until its end."""

import json
from collections import Counter
from unittest.mock import Mock

import pytest

from huit.engine.record import match_from_data, write_record
from huit.play import replaced
from tests import nodes
from tests.fakes import FakeTimer
from tests.features.backup.test_dialog import drop
from tests.features.devices import Device
from tests.play.test_checked import long_match
from tests.positions import as_data, one_move_on, single, won


@pytest.fixture
def phone(monkeypatch):
    """So slow that time passes between any two looks at the clock."""
    device = Device(match=one_move_on(single(1)), address="#backup")

    def now(_timer):
        device.platform.clock.time += 0.04
        return device.platform.clock.time

    monkeypatch.setattr(FakeTimer, "now", now)
    return device


def share(device):
    (bar,) = nodes.elements(device.core.dialogs.draw(), "progress")
    return float(bar.attributes["value"])


def test_the_bar_moves_and_then_the_match_arrives(phone):
    match, before = long_match(), phone.stored
    drop(phone, write_record(match))
    first = share(phone)
    phone.wait(2)
    assert (first < share(phone) < 1, phone.stored) == (True, before)
    phone.wait(10)
    assert (phone.dialog, phone.session.match.rounds[:-1]) == (None, match.rounds[:-1])


def test_closing_the_bar_imports_nothing(phone):
    before = phone.stored
    drop(phone, write_record(long_match()))
    phone.press("panel-close")
    phone.wait()
    assert (phone.dialog, phone.stored) == ("backup", before)


def test_a_fault_in_the_last_round_imports_nothing(phone):
    data, before = as_data(long_match()), phone.stored
    data["rounds"][-1]["moves"] = "wait"
    assert drop(phone, json.dumps(data)) == ""
    phone.wait(5)
    assert "round 30: move 1" in phone.notices["import"]
    assert (phone.dialog, phone.stored) == (None, before)


def test_a_second_file_takes_the_place_of_the_first(phone):
    first, second = long_match(deal=1), long_match(deal=2)
    drop(phone, write_record(first))
    drop(phone, write_record(second))
    phone.wait()
    assert (phone.dialog, phone.session.match.id) == (None, second.id)
    assert not any(first.id in text for text in phone.stored.values())


def test_a_long_export_gives_the_same_file_and_comes_back_to_its_dialog(phone):
    phone.play(*map(won, "abcdef"))
    phone.game.features.backup()
    phone.press("Export everything")
    assert (phone.dialog, phone.platform.outbox.files) == ("waiting", {})
    phone.wait()
    assert (phone.dialog, [*phone.platform.outbox.files.values()]) == ("backup", [phone.export()])


def test_each_match_put_aside_is_replayed_once_by_an_import(monkeypatch):
    backup = Device().play(*(one_move_on(single(deal)) for deal in range(1, 6))).export()
    tablet, read, texts = Device(), replaced.read_document, Counter()

    def noting(text):
        texts[text] += 1
        return read(text)

    monkeypatch.setattr(replaced, "read_document", noting)
    monkeypatch.setattr(replaced, "read_record", lambda text: match_from_data(noting(text)))
    tablet.take(backup)
    assert [texts[text] for text in replaced.texts_under(tablet.store, "replaced/")] == [1] * 4


def test_the_shelf_is_not_searched_once_for_each_match_that_arrives(monkeypatch):
    def searches(count):
        phone, tablet = Device(), Device()
        for deal in range(1, count + 1):
            replaced.keep_replaced(phone.store, one_move_on(single(deal)))
        backup = phone.export()
        with monkeypatch.context() as patch:
            patch.setattr(replaced, "copies_of", search := Mock(wraps=replaced.copies_of))
            assert [tablet.take(backup).verdict for _ in range(2)] == ["backup", "nothing-new"]
        assert len(replaced.stored_matches(tablet.store)) == count
        return search.call_count

    assert searches(3) == searches(12)
