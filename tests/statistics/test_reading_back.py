"""Whatever the game writes, it reads."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huit.app import rulebook, shelf
from huit.app.backup.file import read_file, write_match
from huit.app.backup.importing import claim
from huit.app.setup import Setup, begin, tagged
from huit.app.statistics.ledger import Book, BookName, Ledger, add
from huit.app.statistics.ledger_format import (
    MAX_BOOKS,
    check_room,
    ledger_from_data,
    ledger_to_data,
)
from huit.app.statistics.result import result_of
from huit.engine import document, record
from huit.engine.match import advance, next_round
from huit.engine.presets import CLASSIC
from huit.engine.refusal import Refusal
from huit.engine.round import legal_moves
from huit.engine.rules import Role, Rules, roles
from tests.app.fakes import Tab
from tests.statistics.devices import Device, single, won

ONE_POINT = {rank: Role(points=1) for rank in CLASSIC.ranks}
MANY_ROUNDS = Setup(target=2_000, rules=Rules(roles(ONE_POINT), hand=1))
ACES_LAST = {rank: Role(points=1, can_finish=rank == "A") for rank in CLASSIC.ranks}
MANY_MOVES = Setup(target=500, rules=Rules(roles(ACES_LAST), draws=None))


def step(match):
    if match.state.outcome:
        return next_round(match)
    return advance(match, legal_moves(match.state)[0])[0]


def nested(depth, leaf=0):
    return leaf if depth == 0 else [nested(depth - 1, leaf)]


@pytest.mark.parametrize(
    ("setup", "rounds", "moves"), [(MANY_ROUNDS, 1_001, 0), (MANY_MOVES, 0, 50_001)]
)
def test_a_very_long_match_is_resumed(setup, rounds, moves):
    match, made = begin(setup, 1), 0
    while len(match.rounds) < rounds or made < moves + len(match.rounds):
        match, made = step(match), made + 1
    tab = Tab(match=match)
    assert (tab.session.match == match, tab.warnings) == (True, [])


@pytest.mark.parametrize(("limit", "value"), [("MAX_ROUNDS", 10), ("MAX_MOVES", 200)])
def test_a_limit_is_announced_before_it_is_passed_and_the_save_stays_readable(
    monkeypatch, limit, value
):
    monkeypatch.setattr(record, limit, value)
    tab = Tab(match=begin(Setup(target=5_000), 1))
    while "past-limit" not in tab.warnings:
        assert record.read_record(tab.saved) == tab.session.match
        tab.session.update(step(tab.session.match))
    assert tab.warnings == ["near-limit", "past-limit"]
    match, saved = tab.session.match, record.read_record(tab.saved)
    assert saved.rounds == match.rounds[:-1]
    assert read_file(write_match(match)) == saved
    assert shelf.replaced_match(tab.store, tab.session.replace(single(1))) == saved


def test_a_backup_holds_any_number_of_rule_sets():
    phone, tablet = Device(), Device()
    rulebook.merge(phone.store, [CLASSIC._replace(name=f"{number}") for number in range(1_001)])
    assert tablet.take(phone.export()).gains.rule_sets == 1_001


@settings(max_examples=20, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 1, document.MAX_DEPTH - 2, document.MAX_DEPTH - 1]),
            st.text(max_size=5) | st.sampled_from(["\ud800", "]]]", "é" * 9_000]),
            st.booleans(),
        ),
        min_size=1,
        max_size=4,
    )
)
def test_whatever_records_were_imported_the_backup_and_the_storage_are_read(records):
    phone, tablet = Device(), Device()
    for number, (depth, leaf, is_claimed) in enumerate(records):
        match = tagged(won(f"{number}{leaf}"), x=nested(depth, leaf))
        phone.take(write_match(match))
        if is_claimed:
            claim(match.id, phone.session)
    tablet.take(phone.export())
    tablet.reload()
    assert not tablet.store.names(shelf.UNREADABLE)
    assert (tablet.session.match, tablet.counts) == (phone.session.match, phone.counts)


def test_a_record_may_not_use_the_depth_that_a_backup_is_allowed():
    with pytest.raises(Refusal, match="limit of 32 levels"):
        read_file(write_match(tagged(won("a"), x=nested(document.MAX_DEPTH))))


def test_a_large_backup_drops_its_indentation_and_a_larger_one_is_not_written(monkeypatch):
    phone = Device().play(won("a"), won("b"))
    compact = json.dumps(json.loads(phone.export()), separators=(",", ":"))
    monkeypatch.setattr(document, "MAX_BYTES", len(compact))
    assert read_file(phone.export()).match == phone.session.match
    monkeypatch.setattr(document, "MAX_BYTES", len(compact) - 1)
    with pytest.raises(Refusal, match="larger than"):
        phone.export()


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
