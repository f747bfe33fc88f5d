"""A name loses its control and direction characters, wherever it comes from, and nothing else."""

import json
from urllib.parse import urlencode

import pytest

from huit.engine.presets import CLASSIC
from huit.engine.record import write_record
from huit.engine.rules_format import rules_to_data
from huit.features.rulebook import saved
from huit.kit import household
from huit.play.links import rules_token
from huit.play.setup import Setup, begin
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.features.household.family import LEA, TOM, duel, home, table

KEPT = [
    "👩\u200d👩\u200d👧 ❤\ufe0f 👍🏽",
    "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "علی\u200cرضا",
    "שרה 美咲 Zoe\u0308",
]
NAMES = [
    ("Ma\x00\x1b\x7f\x9bmie\u202e \u2066Jo\u2069\u200f\u061c", "Mamie Jo"),
    ("\ufeff Mamie\t\u200b\r\nJo\u2028", "Mamie Jo"),
    ("Jo\ud83d", "Jo?"),
    *zip(KEPT, KEPT, strict=True),
]
each_name = pytest.mark.parametrize(("given", "shown"), NAMES, ids=range(len(NAMES)))


@each_name
def test_of_a_rule_set(given, shown):
    rules = CLASSIC._replace(name=given)
    typed = Device(address="#rules")
    typed.press("Make my own rules")
    typed.enter("Name of these rules", given)
    linked = Device(address="?" + urlencode({"rules": rules_token(rules)}))
    for device in (typed, linked):
        device.press("Save")
    stored = Device(FakeStorage(**{"rules/000001": json.dumps(rules_to_data(rules))}))
    for device in (typed, linked, stored):
        assert [it.name for it in saved.saved_sets(device.store)] == [shown]
    filed = Device()
    filed.take(write_record(begin(Setup(rules=rules))))
    assert filed.session.match.rules.name == shown


@each_name
def test_of_a_person(given, shown):
    typed = home(LEA, TOM)
    typed.choose_in_menu("Settings")
    typed.enter("field-person-0-name", given)
    for device in (typed, home(LEA._replace(name=given))):
        assert household.people(device.store)[0].name == shown
    assert table(Device().play(duel("one", LEA._replace(name=given), TOM)))[0][0] == shown
    alone = Device(FakeStorage(settings=json.dumps({"name-0": given})))
    assert alone.core.commentary.names(alone.device.scene)[0] == shown


def test_a_name_with_nothing_to_see_is_no_name():
    assert (
        household.called(household.people(home(LEA._replace(name="\u202e\u200d\x01")).store)[0])
        == "Fox"
    )
