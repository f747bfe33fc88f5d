"""What versions 1 to 3 stored. They folded their oldest results into totals."""

import json
from itertools import permutations

import pytest

from huit.engine.refusal import Refusal
from huit.features.backup.file import write_match
from huit.features.statistics import history
from huit.features.statistics.summary import summarise
from huit.kit import documents
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.positions import finished, lost, one_move_on, single, won
from tests.released import released

# The ledgers of two devices, oldest first, from a release that was made to keep only the last
# three finished and two abandoned matches whole, and two keys. The last holds all the others.
COPIES = json.loads(released("statistics-v3-folded.json"))["copies"]
WHOLE = (6, 4, 5, 0, 10, 6, 3024)


def holding(copy):
    return Device(FakeStorage(**{"statistics/ledger": json.dumps(copy)}))


def backup_of(copy):
    return json.dumps(json.loads(Device().export()) | {"statistics": copy})


def test_copies_merge_in_any_order_and_twice():
    copies = [history.from_data(copy) for copy in COPIES]
    whole = history.merged(*copies)
    assert (summarise(whole).total[:7], summarise(whole).best_streak) == (WHOLE, 4)
    for order in permutations(copies):
        assert history.merged(*order) == history.merged(whole, *order) == whole
    assert history.from_data(history.to_data(whole)) == whole


@pytest.mark.parametrize("copy", COPIES[:-1])
def test_the_copy_folded_further_wins(copy):
    phone = holding(copy).play(won("since"))
    phone.take(backup_of(COPIES[-1]))
    phone.reload()
    assert phone.counts == (7, 4, 5)
    assert not set(history.OLD_NAMES) & phone.stored.keys()


@pytest.mark.parametrize("copy", COPIES)
def test_an_older_backup_adds_nothing(copy):
    phone = holding(COPIES[-1])
    assert phone.take(backup_of(copy)).gains.matches == 0
    assert phone.summary.total[:7] == WHOLE


def test_a_folded_match_imported_again_counts_once():
    phone = holding(COPIES[1])
    assert phone.take(write_match(won("a"))).verdict == "seated"
    assert phone.counts == (4, 1, 2)


def test_a_folded_end_outweighs_an_abandonment_on_another_device():
    phone = holding(COPIES[1])
    tablet = Device().play(one_move_on(single(1))._replace(id="a"), single(2))
    from_phone, from_tablet = phone.export(), tablet.export()
    phone.take(from_tablet)
    tablet.take(from_phone)
    assert phone.counts == tablet.counts == (4, 1, 2)


def test_a_match_whose_abandonment_is_folded_still_counts_when_it_ends():
    phone = holding(COPIES[0]).play(finished(single(1))._replace(id="left 1"))
    phone.take(backup_of(COPIES[-1]))
    assert phone.summary.total.finished == 11


def test_a_result_that_was_written_again_is_not_taken_for_folded():
    later = json.loads(json.dumps(COPIES[0]))
    book = later["books"][1]
    book |= {"folded": 2, "entries": ["3" + book["entries"][0][1:]]}
    whole = history.merged(history.from_data(COPIES[0]), history.from_data(later))
    assert summarise(whole).total[:3] == (2, 0, 1)


@pytest.mark.parametrize(("version", "counts"), [(1, (3, 2, 1)), (2, (2, 0, 0)), (3, (1, 1, 0))])
def test_a_full_storage_loses_nothing_of_an_earlier_version(version, counts):
    texts = json.loads(released(f"statistics-storage-v{version}.json"))
    phone, backup = Device(FakeStorage(**texts)), Device().play(won("new")).export()
    phone.storage.room = phone.storage.used
    assert phone.counts == counts
    with pytest.raises(Refusal, match="storage is full"):
        phone.take(backup)
    phone.play(lost("unsaved")).reload()
    assert all(phone.stored[name] == texts[name] for name in history.OLD_NAMES)
    assert not phone.store.names(documents.UNREADABLE)
    phone.storage.room = 10**7
    before = phone.counts
    phone.take(backup)
    phone.reload()
    assert (phone.counts[0], phone.counts[1:]) == (counts[0] + 1, before[1:])


@pytest.mark.parametrize("name", history.OLD_NAMES)
def test_a_damaged_one_is_kept_untouched(name):
    phone = Device(FakeStorage(**{name: "{damaged"})).play(won("a"))
    assert phone.counts == (1, 0, 0)
    assert [phone.stored[it] for it in phone.store.names(documents.UNREADABLE)] == ["{damaged"]
