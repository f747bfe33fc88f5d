"""Every dialog in turn, well filled. A tour stops in each, and yields a name for the stop."""

import json
import re
from pathlib import Path

from huit.engine.presets import PRESETS
from huit.engine.tags import Person
from huit.features.room import codes
from huit.kit.language import _, pgettext
from huit.play.setup import Setup, begin
from tests.features.review.played import carelessly_played
from tests.positions import finished, won
from tests.released import released

# Filled in with whether the game is installed.
_ON_AN_IPHONE = """Object.defineProperties(navigator, {
    standalone: { value: %s }, maxTouchPoints: { value: 5 },
})"""


class Tourist:
    def __init__(self, game, language):
        self.game, self.page, self.language = game, game.page, language

    def open(self, match=None, **parameters):
        self.game.open(match, lang=self.language, **parameters)

    def go(self, fragment):
        self.game.set_fragment(fragment)
        self.game.expect_dialog(fragment)

    def press(self, label, dialog=None):
        self.game.dialog.get_by_role(
            "button", name=re.compile(f"^{re.escape(label)}")
        ).first.click()
        if dialog:
            self.game.expect_dialog(dialog)

    def click(self, selector, dialog):
        self.page.locator(selector).first.click()
        self.game.expect_dialog(dialog)

    def unfold(self):
        self.page.locator("details").evaluate_all("all => all.forEach(it => { it.open = true })")

    def leave(self):
        while self.game.dialog.count():
            self.page.locator("#panel-close").click()

    def menu(self, *labels, to="menu"):
        self.leave()
        self.game.hook("menu").click()
        for label in labels:
            self.press(label)
        self.game.expect_dialog(to)

    def receive(self, *fixtures):
        for name in fixtures:
            before = self.page.evaluate("() => JSON.stringify(localStorage)")
            file = {"name": name, "mimeType": "application/json", "buffer": released(name).encode()}
            self.game.hook("import").set_input_files(file)
            self.page.wait_for_function("was => JSON.stringify(localStorage) !== was", arg=before)


def menus(me):
    me.page.add_init_script(_ON_AN_IPHONE % "false")
    me.open(deal=1, players=4)
    me.go("settings")
    yield "settings"
    me.menu()
    yield "menu"
    me.press(_("Play solo"), "menu-solo")
    yield "solo"
    me.press(_("Menu"), "menu")
    more = pgettext("menu", "More")
    me.press(more, "menu-more")
    yield "more"
    me.press(_("Install the game"), "install")
    yield "install"
    me.menu(more, _("About"), to="about")
    yield "about"
    me.menu(_("Challenge a friend"), to="challenge")
    yield "challenge"
    me.go("backup")
    yield "backup"
    me.game.set_fragment("review")
    me.game.expect_dialog("no-review")
    yield "nothing to review"
    me.go("statistics")
    yield "no statistics"
    me.go("daily")
    yield "daily"
    me.click("[data-testid=daily-calendar]", "daily-calendar")
    me.game.hook("calendar-day").first.click()
    yield "calendar"
    me.leave()
    me.page.locator("#table").press("?")
    me.game.expect_dialog("keys")
    yield "keys"
    me.go("new")
    yield "new match"
    me.click("[id^=person-]", "new-person")
    yield "person"


def rules(me):
    me.open(begin(Setup(4, rules=PRESETS["blackjack"]), 1))
    me.game.hook("hint").click()
    me.click("[data-testid=known]", "known")
    yield "clues"
    me.go("help")
    me.unfold()
    yield "help"
    me.go("rules")
    me.click("#home-rules", "home-question")
    yield "first question"
    me.click("#home-other", "home-question")
    yield "something else"
    me.game.hook("home-answers").get_by_role("button").first.click()
    while me.page.locator("#home-unknown").count():
        me.page.locator("#home-unknown").click()
    me.game.expect_dialog("home-rules")
    yield "rules found"
    for preset in ("countdown", "sepp", "makao", "pesten-plus"):
        me.go("rules")
        me.unfold()
        me.click(f"#rules-preset-{preset}", "rule-sheet")
        yield f"sheet of {preset}"
    me.press(pgettext("rules", "Adapt"), "rule-editor")
    me.page.locator("#rare-terms summary").click()
    yield "editor"
    me.click("#rank-2", "rank-editor")
    me.game.dialog.get_by_role("switch").last.click()
    yield "attack"
    me.go("rules")
    me.unfold()
    yield "rules, with a draft"
    me.press(_("Make my own rules"), "rule-conflict")
    yield "two drafts"


def past(me):
    me.open(won("earlier"))
    me.receive("backup-v1.json", "backup-v1-household.json", "backup-v1-later-rules.json")
    me.open(finished(begin(Setup(4, 100), 12)))
    me.go("history")
    yield "history"
    me.menu(_("Scores and history"), to="menu-past")
    yield "past"
    me.press(_("Scoreboard"), "scores")
    yield "scores"
    me.menu(_("Scores and history"), _("Matches put aside"), to="put-aside")
    yield "put-aside"
    me.go("statistics")
    me.unfold()
    yield "statistics"


def journey(me):
    me.open(deal=1)
    me.receive("backup-v1-household.json")
    me.go("journey")
    yield "map"
    for stage in (0, -1):
        me.game.hook("stage").nth(stage).click()
        me.game.expect_dialog("journey-stage")
        yield f"stage {stage}"
        me.page.keyboard.press("Escape")
        me.game.expect_dialog("journey")
    me.click("#traveller", "journey-who")
    yield "travellers"


def coach(me):
    hook = me.game.hook
    for name in ("coaching-v1.json", "coaching-v2.json"):
        me.game.store(**json.loads(released(name)))
    me.open(carelessly_played())
    hook("review").click()
    hook("costliest").wait_for()
    yield "review of a match"
    hook("costliest").get_by_role("button").first.click()
    yield "review of a round"
    hook("review-known").click()
    yield "clues in the review"
    hook("review-scope").select_option("none")
    me.click("[data-testid=find-better]", "question")
    yield "question"
    hook("question-give-up").click()
    yield "answer to it"


def progress(me):
    """Where the coach's tour ends."""
    me.menu(_("Statistics"), to="statistics")
    me.unfold()


def links(me):
    me.page.add_init_script(_ON_AN_IPHONE % "true")
    answer = released("challenge-answers-v1.txt").splitlines()[0]
    me.page.goto(f"{me.game.site}?{answer}&lang={me.language}&speed=instant")
    me.game.expect_dialog("challenge-results")
    yield "answer"
    me.menu(pgettext("menu", "More"), _("Open a link"), to="paste")
    me.press(_("Open"))
    yield "paste"


_GUESTS = Person("a", "Mamie Jo", "cat"), Person("b", "Léo", "frog"), Person("c", face="unicorn")


def _paste(me, hook, text):
    me.game.hook(hook).fill(text)
    me.game.hook(hook).press("Enter")


def _say(me, line, message):
    me.page.wait_for_function("n => lines[n]", arg=line)
    me.page.evaluate("([n, message]) => lines[n].say(message)", [line, message])


def _seat_guest(me, number):
    link = me.game.hook("invitation").get_attribute("data-link")
    contact = codes.read_invitation(link).contact
    present = me.game.hook("guest").count()
    _paste(me, "reply-field", codes.write_reply(codes.Reply(codes.mark(contact), contact)))
    _say(me, number, {"hello": _GUESTS[number]._asdict()})
    me.game.hook("guest").nth(present).wait_for()
    return link


def room(me):
    """The host's side, then a guest's."""
    me.page.add_init_script(path=Path(__file__).with_name("no_network.js"))
    me.open(deal=1)
    me.go("new")
    me.click("#own-phones", "room")
    me.game.hook("invitation").wait_for()
    yield "empty room"
    link = [_seat_guest(me, number) for number in range(2)][-1]
    yield "room with guests"
    me.click("#room-table", "room-table")
    me.click("#add-seat", "room-table")
    yield "players and rules"
    me.click("#room-done", "room")
    me.game.hook("deal").click()
    me.page.evaluate("() => { lines[0].hangUp(); window.refusesCamera = true }")
    me.click("button#players", "room-match")
    me.page.locator("#camera-again").wait_for()
    _seat_guest(me, 2)
    yield "someone away, and no camera"
    me.click("#close-room", "room-confirm")
    yield "closing the room"
    me.page.locator("#room-confirm").click()
    me.page.evaluate("() => { window.refusesCamera = false }")
    me.menu(_("New match"), to="new")
    me.click("#join-table", "room-scan")
    _paste(me, "invitation-field", "?")
    yield "scanning an invitation"
    _paste(me, "invitation-field", link)
    me.game.expect_dialog("room-who")
    yield "name and face"
    me.click("#join", "room-reply")
    me.game.hook("reply").wait_for()
    yield "reply"
    _say(me, 3, {"n": 1, "cause": "shut", "company": [it._asdict() for it in _GUESTS]})
    me.game.expect_dialog("room-in")
    yield "in the room"
    _say(me, 3, {"bye": "closed"})
    me.game.expect_dialog("room-out")
    yield "sent away"
    me.click("#scan-again", "room-scan")
    _paste(me, "invitation-field", link)
    me.click("#join", "room-reply")
    _say(me, 4, {"n": 1, "cause": "shut", "company": []})
    me.game.expect_dialog("room-in")
    me.menu(_("New match"), to="leave")
    yield "leaving"


TOURS = [menus, rules, past, journey, links, room]
