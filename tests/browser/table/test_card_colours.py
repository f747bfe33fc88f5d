"""Cards are dark ink on white paper, whatever the theme, the device and the browser's darkening."""

import io
from itertools import product

import pytest
from PIL import Image, ImageStat

from tests.positions import dealt

# The boxes of the faces and the suit symbols that are in sight.
PICTURES = """root => [...root.querySelectorAll(".face, .suit")]
    .filter(picture => picture.checkVisibility({visibilityProperty: true, opacityProperty: true}))
    .map(picture => picture.getBoundingClientRect())
    .filter(box => {
        const room = (root.querySelector(".dialog-body") ?? root).getBoundingClientRect();
        return box.top >= room.top && box.bottom <= room.bottom;
    })
    .map(box => [box.left, box.top, box.right, box.bottom])"""
PAPER, INK, TOLERANCE = 170, 100, 12  # shades out of 255; a dimmed card's paper still counts


def is_intact(picture, original):
    """It has both its paper and its ink, and is no darker than on a plain light page."""
    darkest, palest = picture.getextrema()
    darkening = ImageStat.Stat(original).mean[0] - ImageStat.Stat(picture).mean[0]
    return darkest < INK and palest > PAPER and darkening < TOLERANCE


def pictures(page, place, theme, device):
    page.emulate_media(color_scheme=device)
    page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    screen = Image.open(io.BytesIO(page.screenshot())).convert("L")
    return [screen.crop(box) for box in page.locator(place).evaluate(PICTURES)]


def spoilt_looks(page, place):
    """The looks under which some picture in that place has lost its paper or its ink."""
    originals = pictures(page, place, "light", "light")
    assert originals, f"no card in {place}"
    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    spoilt = [
        look
        for look in product(("system", "light", "dark"), ("light", "dark"))
        if not all(map(is_intact, pictures(page, place, *look), originals))
    ]
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    return spoilt


@pytest.mark.usefixtures("painted")
def test_cards_stay_white_wherever_they_show(game):
    page, found = game.page, {}

    def check_dialog(name):
        page.locator("dialog[open] .face").first.scroll_into_view_if_needed()
        found[name] = spoilt_looks(page, "dialog[open]")
        page.keyboard.press("Escape")

    game.open(dealt(["8C 5S KS", "QC 3S 4H"], "5C"))
    found["table"] = spoilt_looks(page, "#table")
    game.card("8C").click()
    game.wait("choose-suit")
    found["picker"] = spoilt_looks(page, "#suit-picker")
    page.keyboard.press("Escape")
    page.locator("#help-button").click()
    check_dialog("help")
    game.choose_from_menu("Settings")
    check_dialog("settings")
    game.play_round()
    found["shown hands"] = spoilt_looks(page, "#table")
    page.get_by_role("button", name="Review the round").click()
    check_dialog("review")
    assert {place: looks for place, looks in found.items() if looks} == {}
