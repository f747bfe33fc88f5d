"""What is named after its content keeps its name when a format gains a version."""

import json

import pytest

from huit.engine import record, rules_format
from huit.engine.length import Rounds
from huit.engine.match import new_match
from huit.engine.presets import PRESETS
from huit.features.statistics.result import id_of
from huit.play import played
from huit.play.links import digest
from huit.play.result import Result
from huit.play.setup import Setup, begin
from tests.fakes import FakeStorage
from tests.released import released
from tests.tab import Tab


@pytest.fixture(autouse=True, params=[0, 1], ids=["this version", "the next"])
def versions(request, monkeypatch):
    for module in (record, rules_format):
        monkeypatch.setattr(module, "VERSION", module.VERSION + request.param)


@pytest.mark.parametrize(
    ("source", "given"),
    [
        ("game-v1.json", "623690b75030f79c"),
        ("game-v1-custom-rules.json", "5bb0ee57734436c7"),
        ("game-v1-together.json", "e56a870d4372452a"),
        ("game-v2.json", "8ad721d6130b93da"),
        ("game-v2-countdown.json", "5153b193b9470a93"),
        ("game-v2-penalties.json", "8cd560eb08cebc7e"),
        ("game-v2-rounds-won.json", "990d0c3c3c9c704e"),
    ],
)
def test_a_file_with_no_id_keeps_the_one_that_a_release_gave_it(source, given):
    assert id_of(record.read_record(released(source))._replace(id=None)) == given


@pytest.mark.parametrize(
    ("preset", "level", "given"),
    [("classic", "gentle", "ea354cfdc28ac93d"), ("tschausepp", "classic", "7b6ea2faeedc59e0")],
)
def test_so_does_one_whose_house_rules_or_seats_needed_version_2(preset, level, given):
    rules = PRESETS[preset]._replace(name="Ours")
    assert id_of(new_match(rules, ("human", level), None, 3)) == given


@pytest.mark.parametrize(
    ("rules", "given"),
    [
        (PRESETS["grand-huit"], "9a170d77b42783fd"),
        (PRESETS["makao"]._replace(runs=True), "02a2bfb3c2fc95f2"),
    ],
)
def test_so_does_one_that_needs_version_3(rules, given):
    assert id_of(new_match(rules, ("human", *["classic"] * 7), Rounds(5), 3)) == given


def test_a_try_under_house_rules_is_still_found():
    match = begin(Setup(target=None, rules=PRESETS["french"]._replace(hand=6, name="Ours")), 12)
    cards = digest("|".join(map(" ".join, match.rounds[0].layout.hands)))
    line = f"{cards} 00000000 48f5c09a 9-0-alone"
    text = json.dumps({"format": played.FORMAT, "version": 1, "tries": [line]})
    assert played.results(Tab(FakeStorage(**{played.KEY: text})).store, match) == [Result(9, 0)]
