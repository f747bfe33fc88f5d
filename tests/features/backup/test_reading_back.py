"""Whatever the game writes, it reads."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huit.engine import document, record
from huit.engine.presets import CLASSIC
from huit.engine.refusal import Refusal
from huit.features.backup.file import read_file, write_match
from huit.features.backup.importing import claim
from huit.features.rulebook import saved as rulebook
from huit.kit import documents
from huit.play.setup import Setup, begin
from tests.features.devices import Device
from tests.positions import play_until, tagged, won


def nested(depth, leaf=0):
    return leaf if depth == 0 else [nested(depth - 1, leaf)]


def test_a_backup_holds_any_number_of_rule_sets():
    phone, tablet = Device(), Device()
    rulebook.merge(phone.store, [CLASSIC._replace(name=f"{number}") for number in range(1_001)])
    assert tablet.take(phone.export()).gains.rule_sets == 1_001


@settings(max_examples=20)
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
    assert not tablet.store.names(documents.UNREADABLE)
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


@pytest.mark.parametrize("limit", ["MAX_ROUNDS", "MAX_MOVES"])
def test_a_match_past_a_limit_is_exported_as_far_as_it_can_be_read(monkeypatch, limit):
    match = play_until(begin(Setup(target=5_000), 1), lambda reached: len(reached.outcomes) == 2)
    monkeypatch.setattr(record, limit, 1 if limit == "MAX_ROUNDS" else len(match.rounds[0].moves))
    assert read_file(write_match(match)) == match._replace(rounds=match.rounds[:1])
