"""Files as other programs write them, picked in the page."""

import json

from playwright.sync_api import expect

from huit.engine.presets import CLASSIC
from huit.engine.record import write_record
from tests.positions import as_data, dealt

MATCH = dealt(["7D 3D 2C", "KD 4H 9S"], "5D", rules=CLASSIC._replace(name="Règles d’été"))


def pick(game, content):
    game.hook("import").set_input_files({"name": "a.json", "mimeType": "", "buffer": content})


def test_several_records_are_refused_as_such_and_one_in_windows_1252_opens(game):
    game.open()
    pick(game, f"{write_record(MATCH)}\n".encode() * 2)
    expect(game.hook("notice")).to_contain_text("it holds several matches")
    pick(game, json.dumps(as_data(MATCH), ensure_ascii=False).encode("cp1252"))
    expect(game.hook("hand").locator("[data-card]")).to_have_count(3)
    assert game.match.rules.name == "Règles d’été"
