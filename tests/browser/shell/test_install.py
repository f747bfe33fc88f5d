"""Installing the game as an app."""

import io
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import Game

OFFER = """() => {
    const event = new Event("beforeinstallprompt", { cancelable: true });
    event.prompt = () => { window.prompted = true };
    window.dispatchEvent(event);
}"""
IOS = """Object.defineProperties(navigator, {
    standalone: { value: false },
    maxTouchPoints: { value: 5 },
})"""


def test_chromium_finds_the_game_installable(
    browser_type, browser_type_launch_args, site, tmp_path
):
    # Nothing can be installed from a private window, which is what the usual context is.
    with browser_type.launch_persistent_context(tmp_path, **browser_type_launch_args) as profile:
        page = Game(profile.new_page(), site).open(deal=1, lang="en").page
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        page.click("#menu-button")
        page.click("#more-item")
        expect(page.locator("#install-item")).to_be_visible()


def test_the_manifest_keeps_its_address_and_its_pictures_are_as_described(game):
    page = game.open(deal=1).page
    address = page.evaluate("() => document.querySelector('link[rel=manifest]').href")
    assert address == f"{game.site}app-en.webmanifest"  # installed apps hold it: never change it
    manifest = page.request.get(address).json()
    assert urljoin(address, manifest["scope"]) == game.site
    assert urljoin(address, manifest["start_url"]) == f"{game.site}index.html"
    assert manifest["display"] == "standalone"
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    assert {shot["form_factor"] for shot in manifest["screenshots"]} == {"narrow", "wide"}

    apple = page.evaluate("() => document.querySelector('link[rel=apple-touch-icon]').href")
    apple_icon = {"src": apple, "sizes": "180x180", "type": "image/png"}
    for entry in [*manifest["icons"], *manifest["screenshots"], apple_icon]:
        picture = Image.open(io.BytesIO(page.request.get(urljoin(address, entry["src"])).body()))
        found = (f"{picture.width}x{picture.height}", picture.get_format_mimetype())
        assert found == (entry["sizes"], entry["type"])


def test_the_menu_offers_to_install_only_while_the_browser_does(game):
    item = game.open(deal=1).page.locator("#install-item")
    game.choose_from_menu("More")
    expect(item).to_be_hidden()
    game.page.evaluate(OFFER)
    item.click()
    assert game.page.evaluate("() => window.prompted")
    game.choose_from_menu("More")
    expect(item).to_be_hidden()


def test_ios_gets_instructions(game):
    game.page.add_init_script(IOS)
    game.open(deal=1).choose_from_menu("Install the game")
    expect(game.page.locator("#panel")).to_contain_text("Add to Home Screen")
