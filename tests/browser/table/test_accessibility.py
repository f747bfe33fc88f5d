"""axe-core in every state, dialog and theme."""

import io
import json
import re

import pytest
from PIL import Image

from huit.kit.settings import CHOICES
from tests.browser.axe import violations
from tests.browser.driver import MENU, Game
from tests.browser.features import tour
from tests.menu import menu_path
from tests.positions import dealt

LOOKS = {
    "light phone": ("small", {"theme": "light"}, "none"),
    "dark desktop": ("desktop", {"theme": "dark", "deck": "four-colour", "print": "large"}, "none"),
    "forced colours": ("sideways", {"handed": "left"}, "active"),
}
each_look = pytest.mark.parametrize(("size", "settings", "forced"), LOOKS.values(), ids=LOOKS)


@each_look
def test_every_state_of_the_table(game, size, settings, forced):
    page, found = game.page, {}

    def check(name, state):
        game.wait(state)
        found[name] = violations(page)

    game.resize(size)
    page.emulate_media(forced_colors=forced)
    game.open(dealt(["8D 2D", "2S 9C"], "5D", "3H 4H", rules="family"), settings, lang="fr")
    check("call and tip", "your-turn")
    game.hook("hint").click()
    game.hook("known").click()
    game.expect_dialog("known")
    check("clues", "your-turn")
    page.keyboard.press("Escape")
    check("hint", "your-turn")
    game.card("8D").click()
    check("suit", "choose-suit")
    page.keyboard.press("Escape")
    game.hook("call").click()
    game.card("2D").click()
    check("attack", "your-turn")
    game.play_round()
    check("round", "round-over")
    page.locator("#players").select_option("4")
    check("notice", "your-turn")
    page.keyboard.press("Shift")
    Game(page.context.new_page(), game.site).open()
    check("other tab", "elsewhere")
    game.open(dealt(["7D", "8S"], "5D", moves="7D", target=50))
    check("match", "match-over")
    assert {name: faults for name, faults in found.items() if faults} == {}


@each_look
def test_every_dialog(game, size, settings, forced):
    page, found = game.page, {}
    game.resize(size)
    page.emulate_media(forced_colors=forced)
    game.open(dealt(["7D 2S", "KD 3C"], "5D", moves="7D"), settings)
    page.locator("#target").select_option("single")
    game.play_round()
    page.locator("#menu-button").click()
    found["menu"] = violations(page)
    page.keyboard.press("Escape")
    for label, name in (MENU | {"Matches put aside": "put-aside", "More": "menu-more"}).items():
        page.locator("#menu-button").click()
        for step in menu_path(label):
            game.dialog.get_by_role("button", name=step).click()
        game.expect_dialog(name)
        found[name] = violations(page)
        while game.dialog.count():
            page.keyboard.press("Escape")
    for name, opener, key in (("help", "#help-button", "Enter"), ("keys", "#table", "?")):
        page.locator(opener).press(key)
        game.expect_dialog(name)
        found[name] = violations(page)
        page.keyboard.press("Escape")
    assert {name: faults for name, faults in found.items() if faults} == {}


@each_look
def test_the_dialogs_of_a_room(game, size, settings, forced):
    game.resize(size)
    game.page.emulate_media(forced_colors=forced)
    game.store(settings=json.dumps(settings))
    found = {stop: violations(game.page) for stop in tour.room(tour.Tourist(game, "en"))}
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_the_computers_turn(game):
    game.open(dealt(["7D 2S", "KD 3C"], "5D"), speed="slow")
    game.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    game.card("7D").click()
    assert (violations(game.page), game.state) == ([], "waiting")


@pytest.mark.expects_errors
def test_loading_and_failing_to_load(game):
    interpreter = game.open_without_python()
    assert (violations(game.page), game.state) == ([], "loading")
    interpreter.abort()
    game.wait("error")
    assert violations(game.page) == []


def luminance(colour):
    shares = [float(part) / 255 for part in re.findall(r"[\d.]+", colour)[:3]]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return sum(w * part for w, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def shaded(game, card, colour):
    """What a plain colour looks like on a dimmed card, at the foot of its index."""
    face = game.card(card).locator(".face")
    face.evaluate("(face, colour) => { face.style.background = colour }", colour)
    box = face.bounding_box()
    spot = {"x": box["x"] + box["width"] * 0.15, "y": box["y"] + box["height"] * 0.42}
    picture = game.page.screenshot(clip={**spot, "width": 2, "height": 2})
    return Image.open(io.BytesIO(picture)).convert("RGB").getpixel((0, 0))


def under_shade(colour, black, white):
    parts = zip(map(float, re.findall(r"[\d.]+", colour)), black, white, strict=True)
    return " ".join(str(low + (high - low) * part / 255) for part, low, high in parts)


@pytest.mark.usefixtures("painted")
def test_the_contrasts_that_axe_cannot_judge(game):
    """It gives no verdict on text over the felt's gradient, nor on the ink of a dimmed card."""
    page = game.open(dealt(["7D 2S 3H 4C", "KD 3C 5C 6C"], "9S"), {"deck": "four-colour"}).page
    resolve = """value => {
        const probe = document.body.appendChild(document.createElement("i"));
        probe.style.color = value;
        return getComputedStyle(probe).color;
    }"""
    ratios = []
    for felt in CHOICES["felt"]:  # in the light theme, and at the felt's brightest
        page.evaluate("felt => { document.documentElement.dataset.felt = felt }", felt)
        ground = page.evaluate(resolve, "var(--felt)")
        texts = ("var(--on-felt)", "var(--on-felt-soft)", "var(--on-felt-gold)")
        ratios += [contrast(page.evaluate(resolve, text), ground) for text in texts]
        black, white = shaded(game, "7D", "black"), shaded(game, "7D", "white")
        assert sum(white) < 3 * 255 * 0.87
        paper, *inks = (
            under_shade(page.evaluate(resolve, f"var(--{name})"), black, white)
            for name in ("card-paper", "ink-C", "ink-D", "ink-H", "ink-S")
        )
        ratios += [contrast(ink, paper) for ink in inks]
    assert min(ratios) >= 4.5, ratios
