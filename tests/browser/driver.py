"""The game as a person meets it, through the page's public hooks."""

import json
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from huit.engine.record import read_record, write_record
from huit.engine.view import view_of
from huit.players import classic
from tests.menu import menu_path

SAVE = "huit-americain/game"
AT_REST = ("your-turn", "choose-suit", "choose-rank", "choose-more", "round-over", "match-over")

# The entries of the menu that lead to another dialog, and its name.
MENU = {
    "New match": "new",
    "Rules": "rules",
    "The journey": "journey",
    "Deal of the day": "daily",
    "Challenge a friend": "challenge",
    "Scoreboard": "scores",
    "History": "history",
    "Review the round": "review",
    "Statistics": "statistics",
    "Backup": "backup",
    "Settings": "settings",
    "About": "about",
}

SIZES = {"small": (320, 568), "phone": (390, 844), "sideways": (844, 390), "desktop": (1440, 900)}

_INTERPRETER = "**/interpreter-*"

# Asked at every frame, where `Game.wait` soon asks only twice a second.
_HAS_MOVED_ON = """([key, before]) =>
    localStorage.getItem(key) !== before && document.body.dataset.state !== "waiting"
"""


class Game:
    def __init__(self, page, site):
        self.page = page
        self.site = site
        self.by_touch = False

    def store(self, **texts):
        """Fill the storage before the game opens. Keys are the part after `huit-americain/`."""
        if self.page.url != (text_file := self.site + "notices.txt"):
            self.page.goto(text_file)
        self.page.evaluate(
            "texts => Object.entries(texts).forEach("
            "([name, text]) => localStorage.setItem('huit-americain/' + name, text))",
            texts,
        )

    def open(self, saved=None, settings=None, **parameters):
        """Open the game, at the instant speed unless told otherwise, and wait for it to rest."""
        texts = {
            "game": saved and write_record(saved),
            "settings": settings and json.dumps(settings),
        }
        if saved or settings:
            self.store(**{name: text for name, text in texts.items() if text})
        self.page.goto(f"{self.site}?{urlencode({'speed': 'instant', **parameters})}")
        self.wait()
        return self

    def open_without_python(self, **parameters):
        """Open the page and hold back the interpreter. Returns its route, to continue or abort."""
        held = []
        self.page.route(_INTERPRETER, lambda route: held.append(route), times=1)  # noqa: PLW0108
        with self.page.expect_request(_INTERPRETER):
            self.page.goto(f"{self.site}?{urlencode({'speed': 'instant', **parameters})}")
        while not held:  # Playwright hands a route over only during one of our calls.
            self.page.evaluate("0")
        return held[0]

    def reload(self):
        self.page.reload()
        return self.wait()

    def crash(self):
        """Make the game's own code fail, with "boom", as it opens the menu."""
        self.page.evaluate("() => { panel.showModal = () => { throw Error('boom') } }")
        self.press(self.hook("menu"))
        self.expect_state("error")

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})

    def wait(self, *states):
        """Wait for one of these states, or for any in which the person can act, and return it."""
        wanted = ", ".join(f'body[data-state="{s}"]' for s in (*(states or AT_REST), "error"))
        self.page.wait_for_selector(wanted, state="attached")
        state = self.state
        assert state != "error" or "error" in states, self.page.inner_text("#failure")
        return state

    def expect_state(self, state):
        expect(self.page.locator("body")).to_have_attribute("data-state", state)

    @property
    def state(self):
        return self.page.get_attribute("body", "data-state")

    @property
    def saved_text(self):
        return self.page.evaluate("key => localStorage.getItem(key)", SAVE)

    @property
    def match(self):
        """The saved match, checked by the engine."""
        return read_record(self.saved_text)

    @property
    def moves(self):
        """The moves of the current round, in the record's notation."""
        return json.loads(self.saved_text)["rounds"][-1]["moves"].split()

    @property
    def hand(self):
        return (
            self.hook("hand").locator("button").evaluate_all("all => all.map(b => b.dataset.card)")
        )

    @property
    def spoken(self):
        return self.hook("speech").locator("p").all_text_contents()

    def hook(self, name):
        return self.page.get_by_test_id(name)

    def card(self, card):
        return self.hook("hand").locator(f'button[data-card="{card}"]')

    def press(self, control):
        control.tap() if self.by_touch else control.click()

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    def expect_dialog(self, name):
        expect(self.dialog).to_have_attribute("data-panel", name)

    def set_fragment(self, name):
        """Not while the game goes back over spent entries: the browser would then undo it."""
        self.page.wait_for_function(
            "name => !window.isTraversing && (location.hash = name)", arg=name
        )

    def choose_from_menu(self, label):
        self.press(self.hook("menu"))
        for step in menu_path(label):
            self.press(self.dialog.get_by_role("button", name=re.compile(f"^{step}")))

    def choose_language(self, name):
        """By the one entry of the menu that names it."""
        self.press(self.hook("menu"))
        self.press(self.dialog.get_by_role("button").filter(has_text=name))
        self.press(self.dialog.get_by_role("radio", name=name))

    def deal_from_menu(self):
        self.choose_from_menu("New match")
        self.press(self.hook("deal"))

    def make(self, move):
        """Make one of the engine's moves with the page's controls."""
        if not move.card:
            self.press(self.hook(move.kind))
        for place, card in enumerate(move.cards):
            if place:
                self.wait("choose-more")
            if move.call and place == len(move.more):
                self.press(self.hook("call"))
            self.press(self.card(card).nth(move.cards[:place].count(card)))
        if move.card and self.state == "choose-more":
            self.press(self.hook("lay"))
        if move.suit:
            self.wait("choose-suit")
            self.press(self.hook("suit-picker").locator(f'[data-suit="{move.suit}"]'))
        if move.rank:
            self.wait("choose-rank")
            self.press(self.hook("rank-picker").locator(f'[data-rank="{move.rank}"]'))

    def play_round(self, slot="game"):
        """Play the person's seat as the classic player would, until the round ends."""
        key = f"huit-americain/{slot}"
        while (state := self.wait()) == "your-turn":
            before = self.page.evaluate("key => localStorage.getItem(key)", key)
            self.make(classic.choose(view_of(read_record(before), 0)))
            self.page.wait_for_function(_HAS_MOVED_ON, arg=[key, before])
        return state

    def play_match(self, slot="game"):
        while self.play_round(slot) == "round-over":
            self.press(self.hook("next-round"))
            self.wait("waiting", "your-turn", "match-over", "round-over")
        return self.match
