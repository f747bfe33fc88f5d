"""Whatever ledger is written, it is read."""

import pytest

from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from huit.features.statistics.ledger import Book, BookName, Ledger, add
from huit.features.statistics.ledger_format import (
    MAX_BOOKS,
    check_room,
    ledger_from_data,
    ledger_to_data,
)
from huit.features.statistics.result import result_of
from tests.positions import won


@pytest.mark.parametrize(
    ("rounds", "eights", "version"), [(9_999, 9_999, 1), (10_000, 0, 2), (5_000, 20_000, 2)]
)
def test_the_result_of_the_longest_match_is_read(rounds, eights, version):
    result = result_of(won("a"), 0)._replace(rounds=rounds, eights=(eights, 0), expected=10**8)
    ledger = add(Ledger(), "phone", [result])
    data = ledger_to_data(ledger)
    assert (ledger_from_data(data), data["version"]) == (ledger, version)


def test_statistics_that_would_leave_no_room_for_the_devices_own_are_refused():
    with pytest.raises(Refusal, match="too large"):
        check_room(Ledger({BookName(f"{n}", is_finished=True): Book() for n in range(MAX_BOOKS)}))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_result_under_each_preset_is_read(preset):
    result = result_of(won("a")._replace(rules=PRESETS[preset]), 0)
    data = ledger_to_data(add(Ledger(), "phone", [result]))
    assert list(ledger_from_data(data).results) == [result]
    assert data["version"] == (3 if "-" in preset else 1)
