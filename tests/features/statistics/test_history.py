"""A line for each match: written, read, and merged by key."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huit.engine.presets import PRESETS
from huit.features.statistics import history
from huit.features.statistics.counting import ends_a_run
from huit.features.statistics.history import history_of, merged
from huit.features.statistics.result import Table, result_of
from huit.features.statistics.summary import shares, summarise
from huit.play import replaced
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.positions import finished, lost, one_move_on, single, won
from tests.released import released

SAMPLE = result_of(won("sample"), now=0)
RESULTS = st.tuples(
    st.integers(0, 5),
    st.sampled_from(["won", "lost", "abandoned", "resumed"]),
    st.integers(0, 3),
    st.integers(1, 2),
).map(lambda it: SAMPLE._replace(key=f"{it[0]:07}", ending=it[1], counted=it[2], rounds=it[3]))
HISTORIES = st.lists(RESULTS, max_size=8).map(history_of)


def read_back(written):
    return history.from_data(json.loads(json.dumps(history.to_data(written))))


@pytest.fixture
def short_pages(monkeypatch):
    monkeypatch.setattr(history, "PAGE_LENGTH", 2)


@settings(max_examples=100)
@given(HISTORIES, HISTORIES, HISTORIES)
def test_merging_twice_or_in_another_order_changes_nothing(one, two, three):
    whole = merged(one, two, three)
    assert whole == merged(three, merged(two, one)) == merged(whole, two, whole) == read_back(whole)
    assert whole.finished_keys == one.finished_keys | two.finished_keys | three.finished_keys


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("rules", [*PRESETS, "Eights_2.0-for-8-with-a-long-name"])
def test_a_line_holds_any_table(players, rules):
    result = SAMPLE._replace(table=Table("mixed", players, rules), eights=tuple(range(players)))
    read = read_back(history_of([result]))
    assert read.results == [result]
    assert [it.dealt for it in shares(summarise(read).totals).values()] == list(range(players))


def test_the_result_of_the_longest_match_is_read():
    result = SAMPLE._replace(rounds=10_000, eights=(20_000, 0), expected=10**8)
    assert read_back(history_of([result])).results == [result]


@pytest.mark.usefixtures("short_pages")
def test_the_end_of_a_match_reads_and_writes_only_the_latest_pages():
    phone = Device().play(*(won(f"{number}") for number in range(9)))
    *earlier, _before_last, _last = phone.store.names(history.PAGES)
    for name in earlier:
        phone.store.set(name, "{unread")
    assert ends_a_run(phone.play(won("last")).store, won("last"), 3)
    assert [phone.store.get(name) for name in earlier] == ["{unread"] * 3


@pytest.mark.usefixtures("short_pages")
def test_a_match_taken_back_after_much_play_ends_with_its_result():
    phone = Device().play(one_move_on(single(1)), *(lost(f"{number}") for number in range(6)))
    assert phone.counts == (0, 6, 1)
    phone.session.take_back(phone.store.names(replaced.REPLACED)[0])
    assert phone.counts == (0, 6, 0)
    phone.session.update(finished(phone.session.match))
    phone.play(single(2))
    assert (phone.summary.total.finished, phone.summary.total.abandoned) == (7, 0)


@pytest.mark.usefixtures("short_pages")
def test_an_old_win_played_again_to_a_loss_does_not_count(monkeypatch):
    phone = Device()
    for now, match in enumerate([won("a"), won("b"), won("c"), won("d"), won("e"), lost("a")]):
        monkeypatch.setattr("time.time", lambda now=now: now)
        phone.play(match)
    assert (phone.counts, phone.summary.streak) == ((5, 0, 0), 5)


@pytest.mark.parametrize("source", ["statistics-storage-v4.json", "backup-v1-statistics-v4.json"])
def test_version_4_still_opens(source):
    is_backup, text = source.startswith("backup"), released(source)
    phone = Device() if is_backup else Device(FakeStorage(**json.loads(text)))
    if is_backup:
        phone.take(text)
    assert phone.summary.total[:6] == (4, 2, 1, 1, 6, 4)
    assert [it.ending for it in history.load(phone.store).results].count("resumed") == 1
