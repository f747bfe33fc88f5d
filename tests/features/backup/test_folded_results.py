"""Backups of results that have been folded into totals."""

import pytest

from huit.features.backup.file import write_match
from tests.features.devices import Device
from tests.positions import finished, lost, one_move_on, single, won


@pytest.mark.usefixtures("early_folding")
def test_an_old_backup_adds_nothing_after_folding():
    phone = Device().play(won("a"), lost("b"), one_move_on(single(1)), single(2))
    old = phone.export()
    phone.play(*(won(f"later {number}") for number in range(5)))
    assert phone.take(old).verdict == "nothing-new"
    assert phone.counts == (6, 1, 1)


@pytest.mark.usefixtures("early_folding")
def test_a_folded_match_imported_again_counts_once():
    phone = Device().play(won("a"), lost("b"), lost("c"), lost("d"))
    assert phone.counts == (1, 3, 0)
    phone.take(write_match(won("a")))
    assert phone.counts == (1, 3, 0)


@pytest.mark.usefixtures("early_folding")
def test_finishing_on_one_device_outweighs_abandoning_on_the_other_even_once_folded():
    shared = one_move_on(single(1))
    phone = Device().play(shared, single(2))
    tablet = Device().play(finished(shared), won("a"), won("b"), won("c"))
    from_phone, from_tablet = phone.export(), tablet.export()
    phone.take(from_tablet)
    tablet.take(from_phone)
    assert phone.summary.total == tablet.summary.total
    assert (phone.summary.total.finished, phone.summary.total.abandoned) == (4, 0)
