"""Statistics and backups in the built site."""

import json
from pathlib import Path

from playwright.sync_api import expect

from huit.engine.document import MAX_BYTES
from huit.features.backup.file import write_match
from tests.browser.comfort import assert_comfortable
from tests.browser.driver import Game
from tests.positions import dealt, won

BACKUP = Path(__file__).parents[2] / "fixtures" / "backup-v1.json"
UNDER_WAY = dealt(["7D 3D 2C", "KD 4H 9S"], "5D", moves="7D KD")._replace(id="mine")

_DROP = """texts => {
  const dataTransfer = new DataTransfer();
  for (const text of texts) dataTransfer.items.add(new File([text], "match.json"));
  return ["dragover", "drop"].map((kind) => document.getElementById("table").dispatchEvent(
    new DragEvent(kind, { dataTransfer, bubbles: true, cancelable: true })));
}"""
_FILL = """() => {
  let filler = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {}
  }
}"""


def pick(game, content, told):
    payload = content if isinstance(content, bytes) else content.encode()
    game.hook("import").set_input_files({"name": "a.json", "mimeType": "", "buffer": payload})
    expect(game.hook("notice")).to_contain_text(told)


def stored(game):
    return game.page.evaluate("() => ({...localStorage})")


def figure(game, name):
    return game.page.locator(f"[data-figure={name}]")


def test_a_match_counts_once_and_travels_with_its_backup(game, new_context):
    game.resize("small")
    game.open(dealt(["7D", "8S"], "5D", target=None), {"felt": "red"})
    game.choose_from_menu("Statistics")
    assert_comfortable(game.page)
    game.page.get_by_role("button", name="Back to the table").click()
    game.play_round()
    game.reload()
    game.choose_from_menu("Backup")
    assert_comfortable(game.page)
    with game.page.expect_download() as download:
        game.page.get_by_role("button", name="Export everything").click()
    with game.page.expect_file_chooser() as chooser:
        game.page.get_by_role("button", name="Import a file").click()
    chooser.value.set_files(BACKUP)
    expect(game.hook("notice")).to_contain_text("6 matches were added")
    expect(game.page.locator("html")).to_have_attribute("data-felt", "blue")

    game.wait()
    game.choose_from_menu("Statistics")
    expect(figure(game, "matches")).to_have_text("4 of 6")
    game.page.get_by_text("Show the figures").click()
    for scheme in ("light", "dark"):
        game.page.emulate_media(color_scheme=scheme)
        assert_comfortable(game.page)
    game.page.get_by_role("button", name="Review this match").first.press("Enter")
    expect(game.page.locator("#panel")).to_have_attribute("data-panel", "review")

    tablet = Game(new_context().new_page(), game.site).open()
    pick(tablet, download.value.path().read_bytes(), "1 match was added")
    expect(tablet.page.locator("html")).to_have_attribute("data-felt", "red")
    tablet.expect_state("match-over")
    tablet.choose_from_menu("Statistics")
    expect(figure(tablet, "matches")).to_have_text("1 of 1")


def test_with_a_full_storage_nothing_is_imported_and_saving_resumes_once_there_is_room(game):
    game.open(UNDER_WAY)
    game.page.evaluate(_FILL)
    before = stored(game)
    pick(game, BACKUP.read_bytes(), "storage is full or turned off. Nothing has changed")
    assert stored(game) == before
    game.deal_from_menu()
    expect(game.hook("notice")).to_contain_text("cannot be saved")
    assert game.match.id == "mine"

    game.wait("your-turn")
    game.page.evaluate("localStorage.removeItem('filler')")
    # The deal is random: it may leave nothing but an eight, or the stock.
    moves = [game.hook("hand").locator('button:not([aria-disabled="true"])'), game.hook("draw")]
    next(control for control in moves if control.count()).first.press("Enter")
    if game.state == "choose-suit":
        game.hook("suit-picker").locator('[data-suit="C"]').click()
    expect(game.hook("notice").get_by_text("cannot be saved")).to_be_hidden()
    assert game.moves
    assert game.match.id != "mine"
    assert any('"id":"mine"' in text for key, text in stored(game).items() if "replaced" in key)


def test_importing_never_loses_the_match(game):
    game.open(UNDER_WAY)
    before, mine = stored(game), game.saved_text
    watched = write_match(won("arena")._replace(seats=("classic", "easy")))
    for content, told in (
        (mine.replace("7D KD", "7D 4H"), "round 1: move 2 (4H)"),
        (mine.encode("utf-16"), "already on the table"),
        (b" " * (MAX_BYTES + 1), "limit of 8 MB"),
        (watched, "can only be reviewed"),
    ):
        pick(game, content, told)
        assert stored(game) == before
    expect(game.page.locator("#panel")).to_have_attribute("data-panel", "review")

    pick(game, json.dumps(json.loads(mine)).replace("7D KD", ""), "An earlier point")
    assert game.moves == []
    assert game.hook("import").input_value() == ""
    game.page.get_by_role("button", name="Back to my match").click()
    assert game.saved_text == mine

    assert game.page.evaluate(_DROP, [mine, mine]) == [False, False]
    expect(game.hook("notice")).to_contain_text("one file at a time")
    game.page.evaluate(_DROP, [write_match(won("dropped"))])
    game.expect_state("match-over")
    assert "dropped" not in "".join(v for k, v in stored(game).items() if "statistics" in k)
    game.page.get_by_role("button", name="It is mine").click()
    expect(game.hook("notice")).to_contain_text("now counts")
    game.choose_from_menu("Matches put aside")
    game.page.get_by_role("button", name="Resume").click()
    game.choose_from_menu("Statistics")
    expect(figure(game, "matches")).to_have_text("1 of 1")
    expect(figure(game, "abandoned")).to_have_text("0")

    Game(game.page.context.new_page(), game.site).open()
    game.expect_state("elsewhere")
    before = stored(game)
    pick(game, BACKUP.read_bytes(), "open in another tab")
    assert stored(game) == before
