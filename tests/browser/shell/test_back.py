"""Back closes what covers the table, and only then leaves the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import MENU
from tests.positions import dealt

# The first round is over, so that there is one to review.
ENDED = dealt(["7D", "8S"], "5D", moves="7D")
FRAGMENTS = [
    "new",
    "rules",
    "settings",
    "statistics",
    "backup",
    "daily",
    "journey",
    "history",
    "review",
    "help",
]


def back(game):
    game.page.evaluate("history.back()")


def set_fragment(game, name):
    game.set_fragment(name)
    game.expect_dialog(name)


def stop_the_clock(game):
    """The game spends a closed dialog's entry a moment later: this keeps that moment to come."""
    game.page.clock.install()
    game.page.clock.pause_at(game.page.evaluate("Date.now() / 1000") + 60)


def expect_table(game):
    expect(game.dialog).to_have_count(0)
    expect(game.page).to_have_url(f"{game.site}?speed=instant")


def expect_one_back_to_leave(game):
    back(game)
    expect(game.page).to_have_url(f"{game.site}notices.txt")


def wait_for_spent_entries(game):
    """Until the game stands on the entry that it was opened with, just after `notices.txt`."""
    game.page.wait_for_function("() => navigation.currentEntry.index === 1")


def test_back_closes_each_dialog_however_it_was_opened(game):
    game.open(ENDED)
    for label, name in MENU.items():
        game.choose_from_menu(label)
        game.expect_dialog(name)
        back(game)
        expect_table(game)
    for name in FRAGMENTS:
        for _twice in range(2):
            set_fragment(game, name)
            back(game)
            expect_table(game)
    expect_one_back_to_leave(game)


def test_back_puts_the_eight_back_once_no_dialog_is_over_it(game):
    game.open(dealt(["8S 2H", "KD 3C"], "5D"))
    game.card("8S").click()
    game.hook("menu").click()
    game.expect_dialog("menu")
    back(game)
    expect_table(game)
    game.expect_state("choose-suit")
    back(game)
    game.expect_state("your-turn")
    assert ("8S" in game.hand, game.moves) == (True, [])
    expect_one_back_to_leave(game)


def test_a_dialog_closed_by_hand_leaves_no_entry_behind(game):
    game.open(ENDED)
    close = game.dialog.get_by_role("button", name="Close")
    for way_out in (close.click, lambda: game.page.keyboard.press("Escape")):
        game.choose_from_menu("Settings")
        set_fragment(game, "help")
        way_out()
        expect_table(game)
        wait_for_spent_entries(game)
    expect_one_back_to_leave(game)


# Browsers skip the entries of a page that makes one in answer to Back.
COUNT_ENTRIES = """
    window.made = 0;
    const push = history.pushState.bind(history);
    history.pushState = (...given) => { made += 1; push(...given) };
"""
WAYS_UP = {
    "Back": back,
    "Escape": lambda game: game.page.keyboard.press("Escape"),
    "cross": lambda game: game.page.locator("#panel-close").click(),
    "backdrop": lambda game: game.page.mouse.click(2, 2),
    "Android": lambda game: game.page.evaluate("panel.close()"),  # as its Back button does
}


def open_three_deep(game):
    """Returns the names of the dialogs, from the top down."""
    game.choose_from_menu("Rules")
    names = [game.dialog.get_attribute("data-panel")]
    create = game.dialog.get_by_role("button", name="Make my own rules")
    for control in (create, game.dialog.locator(".rank").first):
        control.click()
        expect(game.dialog).not_to_have_attribute("data-panel", names[0])
        names.insert(0, game.dialog.get_attribute("data-panel"))
    return names


def test_every_way_out_goes_up_one_dialog_at_a_time(game):
    game.page.add_init_script(COUNT_ENTRIES)
    game.open(dealt(["8S 2H", "KD 3C"], "5D")).card("8S").click()
    for way, go_up in WAYS_UP.items():
        names = open_three_deep(game)
        game.page.wait_for_function("() => navigation.currentEntry.index === 5")
        made = game.page.evaluate("made")
        for name in names:
            game.expect_dialog(name)
            go_up(game)
        expect_table(game)
        game.page.wait_for_function("() => navigation.currentEntry.index === 2")
        assert (game.state, game.page.evaluate("made")) == ("choose-suit", made), way
    back(game)
    game.expect_state("your-turn")
    expect_one_back_to_leave(game)


def test_back_straight_after_closing_an_inner_dialog_closes_one_more(game):
    names = open_three_deep(game.open(ENDED))
    stop_the_clock(game)
    game.page.locator("#panel-close").dispatch_event("click")
    back(game)
    game.expect_dialog(names[2])
    back(game)
    expect_table(game)
    expect_one_back_to_leave(game)


def test_a_jump_back_closes_as_many_and_forward_closes_none(game):
    names = open_three_deep(game.open(ENDED))
    game.page.evaluate("history.go(-2)")
    game.expect_dialog(names[2])
    game.page.evaluate("navigation.forward().finished.then(() => {})")
    game.page.wait_for_function("() => navigation.currentEntry.index === 2")
    game.expect_dialog(names[2])


@pytest.mark.browser_context_args(viewport={"width": 320, "height": 454})
def test_going_up_finds_the_scroll_the_folds_and_the_focus_as_they_were_left(game):
    open_three_deep(game.open(ENDED))
    game.page.keyboard.press("Escape")
    game.page.locator("#rare-terms summary").click()
    body, card = game.page.locator("#panel-body"), game.dialog.locator(".rank").last
    card.focus()
    body.evaluate("body => { body.scrollTop = body.scrollHeight }")
    scroll = body.evaluate("body => body.scrollTop")
    for go_up in WAYS_UP.values():
        game.page.keyboard.press("Enter")
        expect(game.page.locator("#rare-terms")).to_have_count(0)
        go_up(game)
        expect(card).to_be_focused()
        assert body.evaluate("body => body.scrollTop") == scroll > 0


@pytest.mark.parametrize("fragments", [(), ("help", "rules")], ids=["one entry", "three entries"])
def test_back_straight_after_closing_leaves(game, fragments):
    game.open(ENDED).hook("menu").click()
    for name in fragments:
        set_fragment(game, name)
    stop_the_clock(game)
    game.dialog.get_by_role("button", name="Close").dispatch_event("click")
    expect_table(game)
    expect_one_back_to_leave(game)


def test_a_fragment_at_the_start_opens_its_dialog_over_the_table(game):
    game.store()
    game.page.goto(f"{game.site}?speed=instant#statistics")
    game.wait()
    game.expect_dialog("statistics")
    back(game)
    expect_table(game)
    expect_one_back_to_leave(game)


@pytest.mark.parametrize("reopens", [False, True])
def test_after_a_reload_with_a_dialog_open(game, reopens):
    game.open(ENDED).choose_from_menu("Settings")
    game.reload()
    expect_table(game)
    if reopens:
        game.hook("menu").click()
        game.expect_dialog("menu")
        back(game)
        expect_table(game)
    expect_one_back_to_leave(game)


# A page that is being left cannot be asked anything, so it logs when its timers have all rung.
CLOSE_AND_LEAVE = """steps => {
    const actions = {
        close: () => document.querySelector("dialog [aria-label=Close]").click(),
        reload: () => location.reload(),
        leave: () => location.assign("?deal=5&speed=instant"),
    };
    const timers = new Set(), { setTimeout: set, clearTimeout: clear } = window;
    const forget = (handle) => timers.delete(handle) && !timers.size && set(report);
    const report = () => timers.size || console.log("no timer left");
    window.clearTimeout = (handle) => { clear(handle); forget(handle) };
    window.setTimeout = (call, delay) => {
        const handle = set(() => { call(); forget(handle) }, delay);
        timers.add(handle);
        return handle;
    };
    setTimeout(() => steps.forEach((step) => actions[step]()));
}"""


@pytest.mark.parametrize("steps", ["close reload", "close leave", "leave close"])
def test_closing_never_interrupts_a_slow_navigation(game, steps):
    page, held = game.open(ENDED).page, []
    game.hook("menu").click()
    page.route("**/*speed=instant", lambda route: held.append(route), times=1)  # noqa: PLW0108
    with page.expect_event("load"):
        with (
            page.expect_request("**/*speed=instant"),
            page.expect_console_message(lambda message: message.text == "no timer left"),
        ):
            page.evaluate(CLOSE_AND_LEAVE, steps.split())
        while not held:  # Playwright hands a route over only during one of our calls.
            page.context.cookies()
        held[0].continue_()
    game.wait()
    assert game.match.deal == (5 if "leave" in steps else ENDED.deal)
