"""A backup holds all that is stored, and merging it destroys nothing."""

import datetime as dt
import json

import pytest

from huit.engine.presets import CLASSIC
from huit.features.backup.everything import DEVICE_ONLY
from huit.features.challenge import sent as sent_challenges
from huit.features.daily import attempts as daily_attempts
from huit.features.rulebook import draft as rule_draft
from huit.features.rulebook import saved as rulebook
from huit.features.rulebook.draft import Draft
from huit.features.statistics import history
from huit.kit import documents
from huit.play import preferences, replaced
from huit.table import guidance
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.positions import finished, lost, one_move_on, single, won
from tests.released import released


def play_daily(device, day, how_far=one_move_on):
    daily_attempts.play(device.session, device.store, dt.date(2026, 3, day))
    device.session.update(how_far(device.session.match))
    return device.session.match


def attempt_of(device, day):
    return daily_attempts.latest(device.session, device.store, dt.date(2026, 3, day))


def well_used(name="phone", first_day=1):
    """A device with something under every kind of key."""
    device = Device().play(won(f"{name} won"), lost(f"{name} lost"))
    store = device.store
    device.play(one_move_on(single(1)), one_move_on(single(2)))
    for day, how_far in enumerate((finished, one_move_on, one_move_on), first_day):
        play_daily(device, day, how_far)
    device.session.open_side("practice", one_move_on(single(3)))
    device.settings.update({"name-2": name})
    preferences.choose(store, level="easy", players=3)
    rulebook.save(store, CLASSIC._replace(name=name))
    rule_draft.keep(store, Draft(CLASSIC).named(name))
    sent_challenges.remember(store, name)
    documents.keep_unreadable(store, f"{name} \ud800")
    store.set(guidance.TIPS_KEY, f"turn {name}")
    for prefix in (rulebook.PREFIX, replaced.REPLACED):
        store.set(next(store.free_names(prefix)), f'{{"version": 9, "from": "{name}"}}')
    store.set("a-later-release", name)
    return device


def contents(device):
    """All that is stored, less what names the device or its tab."""
    return {name: text for name, text in device.stored.items() if name not in DEVICE_ONLY}


def test_a_new_device_gets_all_that_is_stored():
    phone, tablet = well_used(), Device()
    phone.store.set("settings", '{"version": 2, "felt": "blue", "haptics": true}')
    tablet.take(phone.export())
    theirs, ours = contents(phone), contents(tablet)
    assert json.loads(ours.pop("settings")) == json.loads(theirs.pop("settings"))
    assert ours == theirs


def test_damaged_settings_are_in_the_backup_too():
    phone = Device()
    phone.store.set("settings", '{"felt": "bl')
    assert '{"felt": "bl' in json.loads(phone.export())["stored"].values()


def test_a_merge_keeps_what_both_devices_have():
    phone, tablet = well_used(), well_used("tablet", first_day=11)
    matches = [
        m
        for d in (phone, tablet)
        for m in (d.session.main_match, *replaced.stored_matches(d.store).values())
    ]
    practice, attempts = (
        phone.session.saved("practice"),
        [attempt_of(phone, 2), attempt_of(phone, 3)],
    )
    phone.take(tablet.export())
    phone.reload()
    store = phone.store
    kept = [phone.session.main_match, *replaced.stored_matches(store).values()]
    assert sorted(match.id for match in kept) == sorted(match.id for match in matches)
    assert [attempt_of(phone, day) for day in (2, 3, 12, 13)] == [
        *attempts,
        *(attempt_of(tablet, day) for day in (12, 13)),
    ]
    assert all(sent_challenges.was_sent(store, name) for name in ("phone", "tablet"))
    assert store.get(guidance.TIPS_KEY) == "turn phone tablet"
    assert (len(store.names(documents.UNREADABLE)), len(rulebook.unreadable(store))) == (2, 2)
    assert (rule_draft.kept(store).terms.name, phone.session.saved("practice")) == (
        "phone",
        practice,
    )


def test_two_long_shelves_lose_nothing_to_a_backup():
    phone, tablet = (Device().play(*(one_move_on(single(n)) for n in range(11))) for _ in range(2))
    phone.take(tablet.export())
    assert len(replaced.stored_matches(phone.store)) == 21


def test_a_daily_attempt_on_the_table_goes_on_from_the_other_device():
    phone, tablet = Device(), Device()
    play_daily(phone, 1)
    tablet.take(phone.export())
    further = play_daily(tablet, 1)
    phone.take(tablet.export())
    assert (phone.session.slot, phone.session.match) == ("daily", further)


def test_an_old_backup_does_not_reopen_a_day_that_was_finished_since():
    phone = Device()
    play_daily(phone, 1)
    backup = phone.export()
    play_daily(phone, 1, finished)
    play_daily(phone, 2)
    assert phone.take(backup).verdict == "nothing-new"


@pytest.mark.parametrize("name", ["game", "owner", "statistics/journal", f"{history.PAGES}000001"])
def test_the_other_texts_of_a_backup_cannot_stand_in_for_its_checked_parts(name):
    backup = json.loads(Device().export()) | {"stored": {name: "forged"}}
    phone = Device()
    phone.take(json.dumps(backup))
    assert "forged" not in phone.stored.values()


def test_a_released_backup_of_everything_still_opens():
    phone = Device()
    phone.take(released("backup-v1-stored.json"))
    store = phone.store
    assert [match.deal for match in replaced.stored_matches(store).values()] == [1]
    assert all(attempt_of(phone, day).rounds[0].moves for day in (2, 3))
    assert (phone.session.saved("practice").deal, rule_draft.kept(store).terms.name) == (3, "phone")
    assert (preferences.preferred(store).level, store.get(guidance.TIPS_KEY)) == (
        "easy",
        "turn phone",
    )
    assert sent_challenges.was_sent(store, "phone")


def test_released_statistics_of_version_2_still_open():
    text = released("statistics-storage-v2.json")
    summary = Device(FakeStorage(**json.loads(text))).summary
    assert summary.by(lambda table: table.level)["mixed"].won == 2
