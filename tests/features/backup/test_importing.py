"""What a file changes, and above all what it leaves alone."""

import json

import pytest

from huit.engine.presets import CLASSIC
from huit.engine.refusal import Refusal
from huit.features.backup.file import write_match
from huit.features.backup.importing import claim
from huit.features.rulebook import saved as rulebook
from huit.features.statistics import recent
from huit.kit.storage import PREFIX
from huit.play import replaced
from huit.play.setup import identified
from tests.features.devices import Device
from tests.positions import dealt, lost, one_move_on, play, single, tagged, won

UNTOUCHED = identified(dealt(["7D 7S 2D", "3D 7H 2H"], "5D", "9S 9C KC", target=None))
BEGUN = play(UNTOUCHED, "2D 3D")
FURTHER = play(BEGUN, "7D 7H")
WON = play(FURTHER, "7S")
LOST = play(UNTOUCHED, "2D 2H draw draw draw pass 7H 7D 3D")

SINCE = {
    "played on": lambda session: session.update(FURTHER),
    "new match": lambda session: (session.update(FURTHER), session.replace(single(2))),
    "put aside": lambda session: session.replace(one_move_on(single(2))),
    "finished": lambda session: session.update(WON),
    "finished, new match": lambda session: (session.update(WON), session.replace(single(2))),
    "undone": lambda session: session.update(tagged(UNTOUCHED, helped=True)),
}


def as_first_release(backup):
    """The backup without the key that the first release did not write."""
    return json.dumps({key: value for key, value in json.loads(backup).items() if key != "stored"})


def on_shelf(device):
    return list(replaced.stored_matches(device.store).values())


def assert_nothing_new(device, backup):
    device.settings.update({"felt": "red"})
    before, match = device.stored, device.session.match
    assert device.take(backup).verdict == "nothing-new"
    assert (device.stored, device.session.match, device.settings["felt"]) == (before, match, "red")


@pytest.mark.parametrize("since", SINCE)
@pytest.mark.parametrize("where", ["own", "second", "own, first release", "second, first release"])
@pytest.mark.parametrize("exported", [BEGUN, UNTOUCHED], ids=["begun", "untouched"])
def test_a_backup_that_play_has_left_behind_changes_nothing(exported, where, since):
    phone = Device().play(won("a"), one_move_on(single(1)), exported)
    phone.settings.update({"felt": "blue"})
    backup = phone.export()
    if "first release" in where:
        backup = as_first_release(backup)
    if "second" in where:
        phone = Device()
        phone.take(backup)
        assert (phone.session.match, phone.settings["felt"]) == (exported, "blue")
    SINCE[since](phone.session)
    assert_nothing_new(phone, backup)


def test_the_latest_backup_changes_nothing_but_the_settings_changed_since():
    phone, tablet = Device().play(won("a"), one_move_on(single(1)), BEGUN), Device()
    phone.settings.update({"felt": "blue"})
    tablet.take(backup := phone.export())
    for device in (phone, tablet):
        before = device.stored
        assert device.take(backup).verdict == "nothing-new"
        device.settings.update({"felt": "red"})
        device.take(backup)
        assert device.stored == before


def test_a_backup_that_only_changes_a_setting_is_news():
    phone, tablet = Device().play(BEGUN), Device()
    for felt in ("blue", "red"):
        phone.settings.update({"felt": felt})
        assert tablet.take(phone.export()).verdict == "backup"
        assert tablet.settings["felt"] == felt


def test_a_backup_of_this_device_restores_what_was_damaged_since():
    phone = Device().play(won("a"), BEGUN)
    phone.settings.update({"felt": "blue"})
    backup = phone.export()
    for name in ("game", "settings", "statistics/results/000001"):
        phone.storage.texts[PREFIX + name] = "{"
    phone.reload()
    phone.take(backup)
    assert (phone.session.match, phone.settings["felt"], phone.counts) == (BEGUN, "blue", (1, 0, 0))


def test_an_untouched_deal_never_replaces_a_match_under_way():
    phone = Device().play(BEGUN)
    assert not phone.take(Device().play(won("a"), single(1)).export()).gains.is_match_seated
    assert phone.session.match == BEGUN


@pytest.mark.parametrize("here", ["table", "shelf"])
@pytest.mark.parametrize("there", ["table", "shelf", "record"])
def test_a_match_played_further_elsewhere_exists_once(here, there):
    phone, tablet = Device().play(BEGUN), Device().play(FURTHER)
    for device, place in ((phone, here), (tablet, there)):
        if place == "shelf":
            device.play(single(1))
    phone.take(write_match(FURTHER) if there == "record" else tablet.export())
    assert [m for m in (phone.session.match, *on_shelf(phone)) if m.id == BEGUN.id] == [FURTHER]


def test_a_match_finished_elsewhere_is_not_left_to_be_played_again():
    phone = Device().play(BEGUN)
    phone.take(Device().play(WON, one_move_on(single(1))).export())
    assert (on_shelf(phone), phone.counts) == ([WON], (1, 0, 0))


def test_an_earlier_record_has_a_way_back_that_leaves_one_copy():
    phone = Device().play(FURTHER)
    imported = phone.take(write_match(BEGUN))
    assert (imported.verdict, phone.session.match) == ("earlier", BEGUN)
    phone.session.take_back(imported.put_aside)
    assert (phone.session.match, on_shelf(phone)) == (FURTHER, [])


def test_an_old_copy_played_to_another_end_does_not_rewrite_the_win():
    phone = Device().play(WON, single(1))
    assert phone.take(write_match(UNTOUCHED)).verdict == "replay"
    phone.session.update(tagged(LOST, helped=True))
    assert (LOST.winner, phone.counts, recent.matches(phone.store)) == (1, (1, 0, 0), [WON])


def test_nor_does_a_later_end_on_another_device(monkeypatch):
    phone, tablet = Device(), Device()
    for now, device, end in ((100, phone, WON), (200, tablet, tagged(LOST, helped=True))):
        monkeypatch.setattr("time.time", lambda now=now: now)
        device.play(end)
    from_phone, from_tablet = phone.export(), tablet.export()
    for device, backup in ((phone, from_tablet), (tablet, from_phone)):
        device.take(backup)
        assert (device.counts, recent.matches(device.store)) == ((1, 0, 0), [WON])


def test_someone_elses_finished_match_is_shown_and_never_counts():
    phone, tablet = Device(), Device()
    assert phone.take(write_match(WON)).verdict == "guest"
    phone.reload()
    assert phone.session.match.rounds == WON.rounds
    tablet.take(phone.export())
    for device in (phone, tablet):
        device.play(single(1))
        assert (device.counts, recent.matches(device.store)) == ((0, 0, 0), [])


def test_a_finished_match_counts_once_claimed_and_is_not_asked_about_again():
    phone = Device()
    assert [phone.take(write_match(WON)).verdict for _ in range(2)] == ["guest", "guest"]
    claim(WON.id, phone.session)
    assert phone.take(write_match(WON)).verdict == "same"
    assert phone.play(single(1)).take(write_match(WON)).verdict == "seated"
    assert phone.counts == (1, 0, 0)


def test_a_claim_that_cannot_be_honoured_is_refused():
    phone = Device()
    phone.take(write_match(WON))
    phone.storage.room = phone.storage.used
    with pytest.raises(Refusal, match="storage is full"):
        claim(WON.id, phone.session)
    with pytest.raises(Refusal, match="no longer on the table"):
        claim(WON.id, phone.play(single(1)).session)
    assert phone.counts == (0, 0, 0)


@pytest.mark.parametrize("kind", ["backup", "record"])
def test_whatever_the_room_a_file_is_saved_whole_or_changes_nothing(kind):
    tablet = Device().play(won("a"), lost("b"), one_move_on(single(1)), FURTHER)
    tablet.settings.update({"felt": "blue"})
    rulebook.save(tablet.store, CLASSIC._replace(draws=1))
    text = tablet.export() if kind == "backup" else write_match(FURTHER)
    mine, outcomes = one_move_on(single(2)), set()
    for room in range(0, 8000, 200):
        phone = Device().play(won("c"), mine)
        before, phone.storage.room = phone.stored, phone.storage.used + room
        try:
            phone.take(text)
        except Refusal:
            outcomes.add("refused")
            in_memory = {name: phone.store.get(name) for name in phone.store.names("")}
            assert phone.stored == in_memory == before
            assert (phone.session.match, phone.settings["felt"]) == (mine, "green")
        else:
            outcomes.add("saved")
            phone.reload()
            assert (phone.session.match, mine in on_shelf(phone)) == (FURTHER, True)
            if kind == "backup":
                assert (phone.counts, phone.settings["felt"]) == ((2, 1, 1), "blue")
                assert rulebook.saved_sets(phone.store)
    assert outcomes == {"refused", "saved"}
