"""A long match reopens without a replay, but only while its save is the one that was checked."""

import json
from pathlib import Path

import pytest

from huit.engine import record
from huit.engine.length import MAX_TARGET
from huit.engine.presets import PRESETS
from huit.engine.record import read_record, write_record
from huit.engine.refusal import Refusal
from huit.engine.scoring import Standing, scoring_of
from huit.kit.storage import PREFIX
from huit.play import checked
from huit.play.setup import Setup, begin
from huit.play.sight import sight_of
from tests import nodes
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.play.test_length import MANY_ROUNDS, step
from tests.positions import single
from tests.tab import Tab

ROUNDS = checked.LONG + 5
FIXTURE = Path(__file__).parents[1] / "fixtures" / "checked-rounds-v1.json"


def long_match(setup=MANY_ROUNDS, deal=1):
    match = begin(setup, deal)
    while len(match.rounds) < ROUNDS:
        match = step(match)
    return match


def _one_preset_a_scoring():
    endless = {name: rules for name, rules in PRESETS.items() if not rules.countdown}
    kinds = {scoring_of(rules).name: name for name, rules in endless.items()}
    return list(kinds.values())


@pytest.fixture
def replayed(monkeypatch):
    """The index of each round that is replayed."""
    indices, read = [], record._read_round  # noqa: SLF001

    def noting(match, index, data):
        indices.append(index)
        return read(match, index, data)

    monkeypatch.setattr(record, "_read_round", noting)
    return indices


@pytest.mark.parametrize("preset", _one_preset_a_scoring())
def test_only_the_last_round_is_replayed_and_the_match_is_the_same(preset, replayed):
    match = long_match(Setup(rules=PRESETS[preset], players=3, target=MAX_TARGET))
    tab = Tab(match=match)
    replayed.clear()
    tab.reload()
    reopened = tab.session.match
    assert tab.page
    assert sight_of(reopened, 0) == sight_of(match, 0)
    assert (tab.saved, replayed) == (write_record(match), [ROUNDS - 1])
    assert reopened.standing == Standing.level(3).after(log.state for log in match.rounds)
    for ours, theirs in zip(reopened.rounds, match.rounds, strict=True):
        assert [getattr(ours, name) for name in theirs._fields] == list(theirs)


def test_playing_on_and_putting_it_aside_replay_no_earlier_round(replayed):
    tab = Tab(match=long_match())
    tab.reload()
    replayed.clear()
    while len(tab.session.match.rounds) < ROUNDS + 2:
        tab.session.update(step(tab.session.match))
    saved = tab.saved
    tab.reload()
    assert tab.session.take_back(tab.session.replace(single(1)))
    assert (tab.saved, set(replayed)) == (saved, {ROUNDS + 1})


def test_reviewing_its_last_round_or_importing_it_again_replays_no_more_than_it_must(replayed):
    phone = Device(match=long_match())
    phone.reload()
    replayed.clear()
    phone.game.features.review()
    phone.wait()
    assert (phone.dialog, min(replayed)) == ("review", ROUNDS - 3)
    replayed.clear()
    assert phone.take(phone.saved).verdict == "same"
    assert replayed == [*range(ROUNDS)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["rounds"][3].update(moves="pass"),
        lambda data: data["rounds"][3].update(points=99),
        lambda data: data["rounds"][-1].update(stock=""),
        lambda data: data["rounds"].pop(3),
        lambda data: data.update(target=1),
        lambda data: data.update(rules="classic"),
        lambda data: data["seats"].append("easy"),
    ],
)
def test_a_save_that_was_damaged_since_is_found_out_and_kept(damage):
    tab = Tab(match=long_match())
    data = json.loads(tab.saved)
    damage(data)
    text = tab.storage.texts[PREFIX + "game"] = json.dumps(data)
    tab.reload()
    assert "cannot be opened" in tab.notices["unreadable"]
    assert tab.stored["unreadable/000001"] == text


@pytest.mark.parametrize(
    ("old", "new"),
    [("{", ""), ("[[", "[[7,"), ("[[", "[3,["), ("null", "1"), ('"version":1', '"version":2')],
)
def test_a_damaged_note_costs_a_replay_and_is_written_again(old, new):
    match = long_match()
    tab = Tab(match=match)
    note = tab.stored[checked.KEY]
    assert old in note
    tab.storage.texts[PREFIX + checked.KEY] = note.replace(old, new, 1)
    tab.reload()
    assert (tab.session.match, tab.notices, tab.stored[checked.KEY]) == (match, {}, note)


def test_the_note_gives_way_to_the_match_in_a_full_storage():
    tab = Tab(match=long_match())
    tab.storage.room = tab.storage.used
    tab.session.update(step(tab.session.match))
    assert (read_record(tab.saved), tab.notices) == (tab.session.match, {})
    tab.reload()
    assert (checked.KEY in tab.stored, tab.notices) == (False, {})


def test_a_file_is_replayed_whole_and_carries_no_note(replayed):
    phone = Device(match=long_match())
    backup, data = phone.export(), json.loads(phone.saved)
    assert checked.KEY not in backup
    replayed.clear()
    phone.take(backup)
    assert set(replayed) == set(range(ROUNDS))
    data["rounds"][3]["points"] += 1
    with pytest.raises(Refusal, match="round 4"):
        phone.take(json.dumps(data))


def test_a_released_note_is_read(replayed):
    tab = Tab(FakeStorage(**json.loads(FIXTURE.read_text())))
    assert replayed == [ROUNDS - 1]
    assert tab.session.match.standing == read_record(tab.saved).standing


def test_the_closed_scoreboard_names_every_round_and_the_open_one_shows_them():
    tab = Tab(match=long_match())

    def rows():
        every = nodes.elements(tab.find("scoreboard"), "tr")
        return [row for row in every if "data-winner" in row.attributes]

    closed = rows()
    tab.game.show_scores()
    assert [row.attributes for row in closed] == [row.attributes for row in rows()]
    assert [len(row.children) for row in rows()] == [3] * (ROUNDS - 1)
    assert not closed[0].children
