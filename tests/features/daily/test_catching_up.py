"""A day caught up makes no streak, wherever its result or its record goes."""

import json
from datetime import date

import pytest

from huit.engine.record import read_record
from huit.engine.refusal import Refusal
from huit.features.daily import attempts, results
from huit.features.daily.results import Attempt
from huit.play.result import Result
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.positions import finished, one_move_on
from tests.released import released

TODAY = date(2026, 12, 25)
WON, LOST = Result(30, 0), Result(0, 9)


def play(device, day, *, is_late=False, how_far=finished):
    attempts.play(device.session, device.store, TODAY.replace(day=day), is_late=is_late)
    device.session.update(how_far(device.session.match))
    return device.session.match


def streak_and_best(device):
    return results.streak(device.store, TODAY), results.longest_streak(device.store)


def test_it_bridges_no_streak_here_nor_through_a_backup():
    phone, tablet = Device(), Device()
    for day in (22, 23, 25):
        play(phone, day)
    play(phone, 24, is_late=True)
    tablet.take(phone.export())
    assert streak_and_best(phone) == streak_and_best(tablet) == (1, 2)
    assert results.load(tablet.store) == results.load(phone.store)
    assert list(results.listed(tablet.store, "caught_up")) == ["2026-12-24"]


@pytest.mark.parametrize("is_ours_apart", [False, True])
def test_it_survives_a_backup_that_an_older_copy_wrote_again(is_ours_apart):
    ours = {"format": results.FORMAT, "version": 1, "days": []}
    ours["caught_up"] = ["2026-12-23 1 won 5 alone"]
    key = results.CALENDAR_KEY if is_ours_apart else results.KEY
    tablet, backup = Device(FakeStorage(**{key: json.dumps(ours)})), json.loads(Device().export())
    backup["stored"][results.CALENDAR_KEY] = released("daily-calendar-v1.json")
    tablet.take(json.dumps(backup))
    assert sorted(results.played(tablet.store)) == ["2026-12-20", "2026-12-22", "2026-12-23"]


@pytest.mark.parametrize("is_full", [False, True])
def test_the_lists_once_kept_apart_join_the_others_only_when_those_are_saved(is_full):
    phone = Device(FakeStorage(**{results.CALENDAR_KEY: released("daily-calendar-v1.json")}))
    before = results.load(phone.store)
    if is_full:
        phone.storage.room = phone.storage.used
    results.merge(phone.store, new := {"days": {"2026-12-25": Attempt(1, WON)}})
    assert (results.CALENDAR_KEY in phone.stored, len(before["expert"])) == (is_full, 2)
    assert results.load(Device(phone.storage).store) == (before if is_full else before | new)


def test_a_backup_holds_each_day_once():
    phone = Device()
    play(phone, 24, is_late=True)
    assert phone.export().count("2026-12-24 ") == 1


def test_an_unfinished_one_is_still_late_on_another_device():
    phone, tablet = Device(), Device()
    begun = play(phone, 24, is_late=True, how_far=one_move_on)
    play(phone, 25, how_far=one_move_on)
    tablet.take(phone.export())
    assert play(tablet, 24).id == begun.id
    assert (streak_and_best(tablet), list(results.played(tablet.store))) == ((0, 0), ["2026-12-24"])


def test_merging_keeps_a_day_on_time_the_earlier_catch_up_and_our_expert():
    phone, tablet = Device(), Device()
    early, late = Attempt(1, WON), Attempt(2, LOST)
    a, b, c = "2026-12-22", "2026-12-23", "2026-12-24"
    results.merge(phone.store, {"caught_up": {a: late, b: early, c: early}, "expert": {a: late}})
    results.merge(tablet.store, {"days": {c: late}, "caught_up": {a: early, b: late}})
    results.merge(tablet.store, {"expert": {a: early, b: early}})
    phone.take(tablet.export())
    assert results.played(phone.store) == {a: early, b: early, c: late}
    assert results.listed(phone.store, "expert") == {a: late, b: early}
    assert (results.result_of(phone.store, c), streak_and_best(phone)) == (LOST, (1, 1))


def test_a_backup_with_a_bad_line_is_refused():
    backup = json.loads(Device().export())
    backup["daily"]["caught_up"] = ["2026-12-32 1 won 5 alone"]
    with pytest.raises(Refusal, match="is not a result"):
        Device().take(json.dumps(backup))


def test_a_damaged_calendar_is_put_aside_and_the_streak_stays():
    phone = Device(FakeStorage(**{results.CALENDAR_KEY: "{"}))
    play(phone, 25)
    assert (streak_and_best(phone), phone.stored["unreadable/000001"]) == ((1, 1), "{")


def test_an_attempt_saved_by_version_1_opens_and_is_late():
    match, phone = read_record(released("daily-catch-up-v1.json")), Device()
    assert match.rounds[0].layout == play(Device(), 19).rounds[0].layout
    phone.play_daily(finished(match))
    assert list(results.listed(phone.store, "caught_up")) == ["2026-12-19"]
