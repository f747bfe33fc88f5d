"""The game installed on an iPhone, where no download leaves and no link arrives."""

import json

import pytest
from playwright.sync_api import expect

from huit.engine.record import read_record
from tests.browser.comfort import assert_comfortable

INSTALLED = """
navigator.standalone = true;
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = await file.text();
};
"""


@pytest.fixture
def app(game):
    game.page.add_init_script(INSTALLED)
    return game


def test_files_go_through_the_share_sheet_and_their_fate_is_told(app):
    page, downloads = app.page, []
    page.on("download", lambda download: downloads.append(download.suggested_filename))
    app.store(game="{damaged")
    app.open()
    app.hook("notice").get_by_role("button", name="Download it").click()
    expect(app.hook("notice")).to_contain_text("handed to the app")
    assert page.evaluate("shared") == "{damaged"

    app.set_fragment("backup")
    for refusal, news in [
        ("AbortError", "Sharing was cancelled"),
        ("NotAllowedError", "The share sheet refused"),
        (None, "handed to the app"),
    ]:
        page.evaluate("name => { window.refusal = name }", refusal)
        app.hook("export-all").click()
        expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text(news)
    assert json.loads(page.evaluate("shared"))["format"] == "huit-americain/backup"
    assert not downloads


def test_a_macs_installed_app_downloads_its_files(game):
    game.page.add_init_script(INSTALLED.replace("value: 5", "value: 0"))
    game.open().choose_from_menu("Backup")
    with game.page.expect_download() as download:
        game.hook("export-all").click()
    assert json.loads(download.value.path().read_bytes())["format"] == "huit-americain/backup"


@pytest.mark.expects_errors
def test_the_bug_report_goes_through_the_share_sheet(app):
    saved = app.open().match
    app.crash()
    app.page.get_by_role("button", name="Download a bug report").click()
    expect(app.page.get_by_role("alert").get_by_role("status")).to_contain_text("handed to the app")
    report = read_record(app.page.evaluate("shared"))
    assert (report.rounds, "boom" in report.extra["error"]) == (saved.rounds, True)


def test_links_are_pasted(app):
    page = app.open().page
    field = page.get_by_role("textbox")
    app.choose_from_menu("Open a link")
    field.fill("See you tonight?")
    field.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("holds no link")
    assert_comfortable(page)
    field.fill(f"Try this one:\n{app.site}?deal=4217&amp;players=3. Good luck!")
    page.get_by_role("button", name="Open", exact=True).click()
    expect(app.hook("seat-2")).to_be_visible()
    assert app.match.deal == 4217

    app.choose_from_menu("Challenge a friend")
    field.fill(f"{app.site}?rules=french&lang=fr/")
    field.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("button", name="Jouer")).to_be_visible()
