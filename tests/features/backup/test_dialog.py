"""Files out through the dialog, and what is said of those that come in."""

import json

import pytest

from huit.engine.record import write_record
from tests.features.devices import Device
from tests.positions import as_data, one_move_on, single, won


def drop(device, text):
    device.game.features.inbox.receive(text.encode())
    return " ".join(device.notices.values())


@pytest.mark.parametrize(
    ("label", "kind", "news"),
    [
        ("Export everything", "backup", "The backup has been imported."),
        ("Export the match", "match", "The match has been imported."),
    ],
)
def test_a_dated_file_takes_the_match_to_another_device(label, kind, news):
    phone, tablet = Device(match=one_move_on(single(1))), Device()
    phone.choose_in_menu("Backup")
    phone.press(label)
    assert (
        drop(tablet, phone.platform.outbox.files[f"huit-americain-{kind}-2026-12-25.json"]) == news
    )
    assert tablet.session.match == phone.session.match


def test_a_bad_file_closes_the_dialog_so_that_its_refusal_is_seen():
    phone = Device(address="#backup")
    phone.press("Import a file")
    assert phone.platform.requests == ["file"]
    assert "cannot be imported" in drop(phone, "{")
    assert phone.dialog is None


def test_a_finished_match_counts_once_the_person_says_that_it_is_theirs():
    phone = Device()
    drop(phone, write_record(won("a")))
    assert phone.counts == (0, 0, 0)
    phone.press("It is mine")
    assert phone.counts == (1, 0, 0)


def test_a_match_between_computers_opens_in_the_review():
    phone = Device()
    drop(phone, write_record(won("a", seats=("easy", "easy"))))
    assert phone.dialog == "review"
    assert "can only be reviewed" in phone.text("panel-status")


def test_a_misspelt_term_is_named_and_the_match_still_loads():
    phone, data = Device(), as_data(won("a"))
    data["rules"]["freedraw"] = True
    assert "“freedraw” is ignored" in drop(phone, json.dumps(data))
    assert phone.session.match.id == "a"


@pytest.mark.parametrize(("sizes", "why"), [([9, 9], "one file at a time"), ([10**9], "limit")])
def test_files_that_are_not_worth_reading_are_turned_away(sizes, why):
    phone = Device()
    assert phone.game.features.inbox.admits([9])
    assert not phone.game.features.inbox.admits(sizes)
    assert why in phone.notices["import"]


def test_an_unreadable_file_and_a_tab_without_the_match_import_nothing():
    phone = Device()
    phone.game.features.inbox.receive(None)
    assert "could not read it" in phone.notices["import"]
    before = Device(phone.storage).stored
    assert "another tab" in drop(phone, write_record(won("a")))
    assert phone.stored == before
