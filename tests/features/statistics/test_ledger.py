"""Folding and merging."""

from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huit.features.statistics import ledger
from huit.features.statistics.ledger import Ledger, Limits, add, merge
from huit.features.statistics.ledger_format import ledger_from_data, ledger_to_data
from huit.features.statistics.result import result_of
from huit.features.statistics.summary import summarise
from huit.features.statistics.tally import add_up, tally_of
from huit.play import shelf
from tests.features.devices import Device
from tests.positions import finished, lost, one_move_on, single, won

SAMPLE = result_of(won("sample"), now=0)
STEPS = st.tuples(st.integers(0, 2), st.sampled_from(["won", "lost", "abandoned"]) | st.integers(0))


@settings(max_examples=150)
@given(st.lists(STEPS, min_size=15, max_size=50), st.lists(st.integers(0, 9), min_size=1))
def test_no_total_is_lost_or_doubled_whatever_the_order_of_backups_and_the_clocks(steps, clocks):
    devices = [(Ledger(), frozenset())] * 3
    backups = [devices[0]]
    with patch.object(ledger, "LIMITS", Limits(finished=2, abandoned=1, folded_keys=1)):
        for serial, (who, step) in enumerate(steps):
            held, known = devices[who]
            if isinstance(step, int):
                other, theirs = backups[step % len(backups)]
                held, known = merge(held, other), known | theirs
            else:
                now = clocks[serial % len(clocks)]
                result = SAMPLE._replace(key=f"{serial:07}", ending=step, counted=now)
                held, known = add(held, f"device{who}", [result]), known | {result}
            assert summarise(held).total == add_up(map(tally_of, known))
            assert len(held.results) <= 3
            assert ledger_from_data(ledger_to_data(held)) == held
            devices[who] = (held, known)
            backups.append(devices[who])


@pytest.mark.usefixtures("early_folding")
def test_a_match_taken_back_after_much_play_ends_with_its_result():
    phone = Device().play(one_move_on(single(1)), *(lost(f"{number}") for number in range(6)))
    assert phone.counts == (0, 6, 1)
    phone.session.take_back(phone.store.names(shelf.REPLACED)[0])
    assert phone.counts == (0, 6, 0)
    phone.session.update(finished(phone.session.match))
    phone.play(single(2))
    assert (phone.summary.total.finished, phone.summary.total.abandoned) == (7, 0)


@pytest.mark.usefixtures("early_folding")
def test_the_best_streak_outlives_its_matches():
    days = iter(range(10, 20))
    matches = [won("a"), won("b"), won("c"), lost("d"), lost("e"), won("f")]
    phone = Device().play(*(m._replace(started=f"2024-01-{next(days)}") for m in matches))
    assert phone.summary.streaks == (1, 3)


def test_the_ledger_stops_growing(monkeypatch):
    monkeypatch.setattr(ledger, "LIMITS", Limits(finished=200, abandoned=50, folded_keys=2_000))
    held = Ledger()
    for batch in range(30):
        serials = range(batch * 100, (batch + 1) * 100)
        endings = ("won", "lost", "lost", "won", "abandoned")
        results = [SAMPLE._replace(key=f"{n:07}", ending=endings[n % 5]) for n in serials]
        held = add(held, f"device{batch % 3}", results)
    assert summarise(held).total[:3] == (1_200, 1_200, 600)
    assert (len(held.results), len(held.folded_keys)) == (250, 2_000)
