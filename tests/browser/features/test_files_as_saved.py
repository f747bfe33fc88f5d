"""Files as other programs write them, picked in the page."""

import json

from playwright.sync_api import expect

from huit.engine.presets import CLASSIC
from huit.engine.record import write_record
from tests.positions import as_data, dealt

MATCH = dealt(["7D 3D 2C", "KD 4H 9S"], "5D", rules=CLASSIC._replace(name="Règles d’été"))


def pick(game, content):
    game.hook("import").set_input_files({"name": "a.json", "mimeType": "", "buffer": content})


def test_what_cannot_be_read_is_refused_with_its_cause_and_utf_16_opens(game):
    game.open()
    text = json.dumps(as_data(MATCH), ensure_ascii=False)
    for content, cause in (
        (f"{write_record(MATCH)}\n".encode() * 2, "it holds several matches"),
        (text.encode("cp1252"), "save it as UTF-8"),
        (("[" * 100_000).encode("utf-32"), "nested deeper"),
    ):
        pick(game, content)
        expect(game.hook("notice")).to_contain_text(cause)
    pick(game, text.encode("utf-16"))
    expect(game.hook("hand").locator("[data-card]")).to_have_count(3)
    assert game.match.rules.name == "Règles d’été"
