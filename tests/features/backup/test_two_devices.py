"""What a person sees once a file from another device is in: the notice, the table, the figures."""

import json

import pytest

from huit.features.backup.file import write_match
from huit.play import replaced
from tests import nodes
from tests.features.backup.test_dialog import drop
from tests.features.backup.test_importing import BEGUN, FURTHER, WON
from tests.features.devices import Device
from tests.features.household.family import LEA, TOM, between
from tests.positions import lost, one_move_on, single, won

OTHER = one_move_on(single(1))


def figures(device):
    """The matches won, of those finished, and the matches abandoned."""
    device.choose_in_menu("Statistics")
    found = [nodes.having(device.page, data_figure=name) for name in ("matches", "abandoned")]
    device.press("Close")
    return tuple(map(nodes.plain, found))


def to_resume(device):
    held = [device.session.main_match, *replaced.stored_matches(device.store).values()]
    return [match.id for match in held if match.winner is None]


@pytest.mark.parametrize("kind", ["backup", "record"])
@pytest.mark.parametrize("was_taken_back", [False, True])
def test_neither_an_import_nor_the_way_back_abandons_a_match(kind, was_taken_back):
    phone, tablet = Device().play(won("a"), BEGUN), Device().play(OTHER)
    if was_taken_back:
        phone.core.matches.start_preferred()
        phone.press("Undo")
    news = drop(phone, tablet.export() if kind == "backup" else write_match(OTHER))
    assert (phone.session.match.id, figures(phone)) == (OTHER.id, ("1 of 1", "0"))
    assert "added" not in news
    phone.press("Back to my match")
    assert (phone.session.match, figures(phone)) == (BEGUN, ("1 of 1", "0"))
    assert to_resume(phone) == [BEGUN.id, OTHER.id]


def test_no_button_claims_to_undo_a_backup():
    phone = Device().play(BEGUN)
    drop(phone, Device().play(won("a"), OTHER).export())
    offered = [name for name, _button in nodes.controls(phone.find("notice"))]
    assert offered == ["Back to my match", "Close"]


@pytest.mark.parametrize(
    ("here", "there", "news", "after"),
    [
        ([BEGUN], [won("a"), lost("b"), OTHER], "2 matches were", ("1 of 2", "0")),
        ([BEGUN, single(2)], [WON, single(3)], "1 match was", ("1 of 1", "0")),
        ([], [won("a"), BEGUN, OTHER, BEGUN], "2 matches were", ("1 of 1", "1")),
    ],
    ids=["new", "abandoned here, won there", "taken back there"],
)
def test_the_notice_counts_what_the_statistics_gain(here, there, news, after):
    phone, backup = Device().play(*here), Device().play(*there).export()
    assert f"{news} added to the statistics" in drop(phone, backup)
    assert figures(phone) == after
    assert "nothing new" in drop(phone, backup)


@pytest.mark.parametrize("people", [(), (LEA, TOM)], ids=["alone", "together"])
@pytest.mark.parametrize("left", ["on the table", "put aside"])
@pytest.mark.parametrize("next_one", [single(2), OTHER], ids=["untouched", "begun"])
@pytest.mark.parametrize("importer", ["finisher", "other", "other, the record being gone"])
def test_a_match_finished_on_one_device_stays_finished(people, left, next_one, importer):
    begun, ended = (between(it, *people) if people else it for it in (FURTHER, WON))
    finisher, other = Device().play(ended, next_one), Device().play(begun)
    if left == "put aside":
        other.play(one_move_on(single(3)))
    if importer == "finisher":
        for name in replaced.stored_matches(finisher.store):
            finisher.store.set(name, None)
        phone, backup = finisher, json.loads(other.export())
    else:
        phone, backup = other, json.loads(finisher.export())
    if "gone" in importer:
        stored = {k: v for k, v in backup["stored"].items() if not k.startswith(replaced.REPLACED)}
        backup |= {"recent": [], "stored": stored}
    for _again in range(2):
        drop(phone, json.dumps(backup))
        assert begun.id not in to_resume(phone)
        if importer != "finisher" and left == "on the table":
            assert "Back to my match" not in phone.text("notice")
    assert people or phone.counts[0] == 1


@pytest.mark.parametrize("people", [(), (LEA, TOM)], ids=["alone", "together"])
def test_the_end_that_a_backup_brought_stays_on_the_table_at_a_second_import(people):
    begun, ended = (between(it, *people) if people else it for it in (FURTHER, WON))
    phone, backup = Device().play(begun), Device().play(ended, single(2)).export()
    drop(phone, backup)
    assert phone.session.match == ended
    assert "nothing new" in drop(phone, backup)
    assert phone.session.match == ended


def test_a_finished_match_that_the_person_chose_to_play_again_is_only_put_aside():
    phone = Device().play(WON, single(2))
    drop(phone, write_match(BEGUN))
    drop(phone, Device().play(OTHER).export())
    phone.press("Back to my match")
    assert phone.session.match == BEGUN
