"""What counts, and what is kept of it."""

import json

import pytest

from huit.engine.record import write_record
from huit.features.daily import results as daily
from huit.features.statistics import history, recent, stored
from huit.kit.storage import PREFIX
from huit.play.setup import Setup, begin
from tests.features.devices import Device
from tests.positions import dealt, finished, lost, one_move_on, play_until, single, tagged, won


def test_a_reload_of_a_finished_match_writes_nothing_to_the_statistics():
    phone = Device().play(won("a"))
    before = {name: phone.store.get(name) for name in phone.store.names("statistics/")}
    phone.reload()
    assert {name: phone.store.get(name) for name in phone.store.names("statistics/")} == before
    assert phone.counts == (1, 0, 0)


def test_an_abandoned_match_keeps_its_finished_rounds():
    match = play_until(begin(Setup(target=500), 3), lambda reached: len(reached.rounds) == 3)
    total = Device().play(match, single(1)).summary.total
    assert (total.abandoned, total.finished, total.rounds) == (1, 0, 2)


def test_neither_an_untouched_deal_nor_practice_counts():
    phone = Device().play(single(1), single(2))
    phone.session.open_side("practice", won("a"))
    assert phone.counts == (0, 0, 0)


def test_the_first_end_of_a_match_is_final():
    phone = Device().play(won("a"))
    phone.session.update(tagged(lost("a"), helped=True))
    assert phone.summary.total[:4] == (1, 0, 0, 0)
    assert [match.winner for match in recent.matches(phone.store)] == [0]


def test_streaks_follow_the_order_in_which_matches_ended():
    begun_first = won("a", started="2024-01-01")
    phone = Device().play(lost("b", started="2024-01-02"), won("c", started="2024-01-03"))
    summary = phone.play(begun_first).summary
    assert (summary.streak, summary.best_streak) == (2, 2)


def test_a_table_of_mixed_levels_has_its_own_row():
    match = dealt(["7D", "KS", "QS"], "5D", moves="7D", target=None, level="expert")
    phone = Device().play(match)
    phone.play(match._replace(seats=("human", "easy", "expert")))
    phone.reload()
    by_level = phone.summary.by(lambda table: table.level)
    assert {level: tally.won for level, tally in by_level.items()} == {"expert": 1, "mixed": 1}


def test_abandoning_an_earlier_copy_leaves_the_finished_record():
    match = one_move_on(single(1))
    phone = Device().play(finished(match), match, single(2))
    assert phone.summary.total.finished == phone.summary.total.matches == 1
    assert recent.matches(phone.store) == [finished(match)]


@pytest.mark.parametrize("odd", [None, 1, "true", "9999-99-99", "0001-01-01", ["x"], "\ud800"])
def test_odd_keys_from_a_file_count_as_absent(odd):
    text = odd if isinstance(odd, str) else None
    match = tagged(won(text or "a", started=text), helped=odd)
    phone = Device().play(match)
    phone.play_daily(tagged(match, daily=odd if odd != "0001-01-01" else "20240101"))
    assert phone.summary.total[:4] == (1, 0, 0, 0)
    assert daily.load(phone.store) == {}


def test_the_pages_and_the_recent_records_stay_short(monkeypatch):
    monkeypatch.setattr(history, "PAGE_LENGTH", recent.MAX_MATCHES)
    phone = Device().play(*(won(f"{number}") for number in range(history.PAGE_LENGTH + 5)))
    assert [len(page.lines) for page in history.latest_pages(phone.store)][:2] == [
        5,
        history.PAGE_LENGTH,
    ]
    assert len(recent.matches(phone.store)) == recent.MAX_MATCHES
    assert phone.counts == (history.PAGE_LENGTH + 5, 0, 0)


def test_the_latest_of_matches_ended_within_one_second_are_the_ones_kept(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 2_000_000_000)
    matches = [won(f"{number}", started="2024-01-01") for number in range(recent.MAX_MATCHES + 5)]
    kept = recent.matches(Device().play(*matches).store)
    assert {match.id for match in kept} == {match.id for match in matches[5:]}


def test_a_huge_record_counts_without_pushing_the_others_out():
    phone = Device().play(won("a"), tagged(won("b"), note="x" * recent.MAX_CHARACTERS))
    assert phone.counts == (2, 0, 0)
    assert [match.id for match in recent.matches(phone.store)] == ["a"]


def test_a_result_waits_while_the_storage_is_full():
    phone = Device().play(won("a"), single(1))
    phone.storage.room = phone.storage.used
    assert phone.play(lost("b")).counts == (1, 1, 0)
    phone.storage.room = 10**7
    phone.play(single(2)).reload()
    assert phone.counts == (1, 1, 0)


@pytest.mark.parametrize("name", [f"{history.PAGES}000001", daily.KEY])
@pytest.mark.parametrize(
    "harm", [lambda text: text[:-9], lambda text: text.replace('sion":', 'sion":9')]
)
def test_what_is_damaged_or_newer_is_kept_untouched(name, harm):
    phone = Device().play(won("a"))
    phone.export()
    phone.play(lost("b"))
    phone.play_daily(tagged(won("c"), daily="2026-03-01"))
    harmed = phone.storage.texts[PREFIX + name] = harm(phone.store.get(name))
    phone.play(won("d"))
    assert json.loads(phone.export())["match"] == json.loads(write_record(phone.session.match))
    assert phone.store.get(phone.store.get(stored.SET_ASIDE)) == harmed
