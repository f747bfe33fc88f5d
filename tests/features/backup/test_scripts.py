"""Names in any script, in files of any encoding. The page's Python has few codecs, and no names."""

import json
from urllib.parse import urlencode

import pytest

from huit.engine.presets import CLASSIC
from huit.features.rulebook import saved as rulebook
from huit.play.links import rules_from_token, rules_token
from huit.shell.links import read_address
from tests.features.devices import Device

NAMES = {
    "Latin": "Œdipe Şükrü İpek ß",
    "combining": "Zoe\u0308 Nguye\u0302\u0303n",
    "Greek": "Οδυσσεύς",
    "Cyrillic": "Бабушка",
    "Arabic": "جدّتي ٨",
    "Hebrew": "סבתא",
    "Devanagari": "दादी माँ",
    "Thai": "คุณยาย",
    "Chinese": "奶奶𠮷",
    "Japanese": "おばあちゃん",
    "Korean": "할머니",
    "emoji": "👵🏽 👨\u200d👩\u200d👧",
}
UNICODE_FORMS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
each_name = pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)


def backup_of(name):
    phone = Device()
    phone.settings.update({"name-0": name})
    rulebook.save(phone.store, CLASSIC._replace(draws=1, name=name))
    return json.dumps(json.loads(phone.export()), ensure_ascii=False)


@each_name
def test_a_name_crosses_in_a_file_of_any_unicode_form(name):
    text = backup_of(name)
    for encoding in UNICODE_FORMS:
        tablet = Device()
        tablet.take(text.encode(encoding))
        tablet.reload()
        assert tablet.settings["name-0"] == name
        assert [rules.name for rules in rulebook.saved_sets(tablet.store)] == [name]


@each_name
def test_a_name_crosses_in_a_link(name):
    rules = CLASSIC._replace(draws=1, name=name)
    address = read_address(f"/?{urlencode({'rules': rules_token(rules)})}")
    assert rules_from_token(address.parameters["rules"]) == rules


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(b"\xa3ukasz i Ma\xb3gosia", id="Windows-1250"),
        pytest.param(b"R\xe8gles d\x92\xe9t\xe9", id="Windows-1252"),
        pytest.param(b"\x82\xa8\x82\xce\x82\xa0\x81\x5b", id="Shift JIS"),
    ],
)
def test_a_file_in_an_old_code_page_is_refused_with_the_way_to_mend_it(name):
    phone = Device()
    before = phone.stored
    phone.game.features.inbox.receive(backup_of("@@").encode().replace(b"@@", name))
    assert "save it as UTF-8" in phone.notices["import"]
    assert phone.stored == before
