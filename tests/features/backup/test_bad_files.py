"""A file is read whole or refused with its cause, and then nothing has changed."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huit.engine import record
from huit.engine.refusal import Refusal
from huit.features.backup.file import read_file
from huit.features.statistics import history, quality
from tests.features.devices import Device
from tests.positions import as_data, won
from tests.released import released

BACKUP = released("backup-v1.json")
KEY = quality.CURRENT.key
BAD_GRADES = json.dumps({"format": quality.CURRENT.format, "version": 1, "matches": ["fine"]})


def lines(*results):
    return {"format": history.FORMAT, "version": 4, "results": results}


def changed(path, value):
    data = place = json.loads(BACKUP)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    return json.dumps(data)


def paths(value, path=()):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*path, step)
            yield from paths(value[step], (*path, step))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["format"], "photo", "neither “huit-americain/game” nor “huit-americain/backup”"),
        (["version"], 2, "newer version"),
        (["statistics", "version"], 5, "in “statistics”, it comes from a newer version"),
        (["match", "rounds", 0, "moves"], "ZZ", r"in “match”, round 1: move 1 \(ZZ\)"),
        (["match", "seats"], ["easy", "easy"], "can only be reviewed"),
        (["recent", 1, "rounds", 0, "starter"], "1", "in “recent 2”, round 1: “1” is not a card"),
        (["rule_sets", 0, "deck"], 40, "in “rule_sets 1”, a deck has"),
        (["daily", "days", 0], "2026-02-30 1 won 5 alone", "“2026-02-30 .*” is not a result"),
        (["statistics", "books", 0, "folded"], -1, "in “statistics”"),
        (["match", "seats"], ["human", "random"], "“random” plays only in the arena"),
        (["rule_sets", 0, "call"], "yes", "“call” must be true or false"),
        (["rule_sets", 0, "name"], "é" * 500, "the name is longer than"),
        (["rule_sets", 0, "ranks"], {"10": {}, "t": {}}, "rank T is given twice"),
        (["statistics", "books", 1, "finished"], True, "“books” is damaged"),
        (["statistics", "folded_keys"], "abc", "“folded_keys” is damaged"),
        (["statistics", "books", 0, "device"], 1, "“device” must be text"),
        (["statistics"], lines("GKw+c0P 1 1 easy custom won 0 1 2 0 0 0"), "is not a result"),
        (["statistics"], lines("GKw+c0P 1 1 easy custom won 0 1 1 0 0"), "is not a result"),
        (["statistics", "books", 0, "entries"], ["won"], "“won” is not a result"),
        (["statistics", "books", 0, "entries"], ["4 lost"], "“4 lost” is not a result"),
        (["statistics", "books", 0, "totals"], ["classic"], "“classic” is not a result"),
        (["stored"], {KEY: BAD_GRADES}, f"in “{KEY}”, “fine” is not a result"),
        (["stored"], {"tips": 1}, "in “stored”, “tips” must be text"),
        (["match", "x"], json.loads("[" * 32 + "]" * 32), "in “match”, it is nested deeper"),
        (["recent", 0, "rounds", 0, "moves"], "draw " * 500_001, "limit of 500000 moves"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_backup_names_its_cause_and_changes_nothing(path, value, cause):
    phone = Device().play(won("a"))
    before = dict(phone.storage.texts)
    with pytest.raises(Refusal, match=cause):
        phone.take(changed(path, value))
    assert phone.storage.texts == before


@settings(max_examples=300)
@given(
    st.sampled_from(list(paths(json.loads(BACKUP)))),
    st.sampled_from([None, True, 0, -1, 2**53, 1.5, "", "\ud800", "<b>", [], [[]], {}, {"a": 1}]),
)
def test_a_backup_with_any_one_value_wrong_is_refused_or_usable(path, value):
    phone = Device()
    before = dict(phone.storage.texts)
    try:
        phone.take(changed(path, value))
    except Refusal:
        assert phone.storage.texts == before
    else:
        phone.game.features.statistics()
        assert phone.dialog == "statistics"
        assert read_file(phone.export()).match == phone.session.match


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_saved_another_way_reads_the_same(encoding):
    text = json.dumps(json.loads(BACKUP), indent="\t", sort_keys=True, ensure_ascii=False)
    assert read_file(text.replace("\n", "\r\n").encode(encoding)) == read_file(BACKUP)


def test_an_enormous_record_is_refused_before_it_is_replayed():
    data = as_data(won("a"))
    data["rounds"] *= record.MAX_ROUNDS + 1
    with pytest.raises(Refusal, match="“rounds” is longer than the limit of 10000 items"):
        read_file(json.dumps(data))
