"""Each on their own phone, with a browser process for each and real WebRTC between them."""

from playwright.sync_api import expect

from tests.browser.driver import Game
from tests.browser.room.family import (
    Family,
    assert_stayed_home,
    follow_link,
    matches_together,
    open_room,
    seat,
    wait_for_state,
)
from tests.browser.room.firefox import FirefoxPage
from tests.browser.shell.test_other_browsers import firefox
from tests.positions import dealt
from tools.phones import Screen, hook

MARKUP = "<b>Papi</b>"
CAMERA_IS_OPEN = "() => wiretap.tracks.some((track) => track.readyState === 'live')"
CAMERA_HAS_CLOSED = f"() => wiretap.tracks.length && !({CAMERA_IS_OPEN})()"


def test_three_phones_play_a_match_and_the_next(home, new_phone):
    phones = host, first, second = new_phone(), new_phone(), new_phone()
    own = Game(first.page, home.site).open(dealt(["7D 9D 2C", "KD 3C"], "5D"))
    own_match = own.saved_text
    open_room(host, home.site)
    seat(host, first, "Léa", 1)
    seat(host, second, MARKUP, 2)

    family = Family(*phones)
    family.deal()
    for phone in phones:
        expect(phone.page.locator(hook("hint"))).to_be_hidden()
    for phone in (host, first):
        expect(phone.page.locator(hook("seat-2"))).to_contain_text(MARKUP)
    family.play_to_the_end()
    assert [len(matches_together(phone)) for phone in phones] == [1, 1, 1]

    ended = family.match
    family.deal("play-again")
    family.play_a_lap()
    assert family.match.id != ended.id
    assert family.match.tags.people == ended.tags.people
    assert [len(matches_together(phone)) for phone in phones] == [1, 1, 1]
    assert own.saved_text == own_match
    for phone in phones:
        assert_stayed_home(phone)


def test_two_cameras_meet_with_the_server_gone(home, new_phone):
    phones = host, guest = [new_phone(painted=True, service_workers="allow") for _ in range(2)]
    for phone in phones:
        phone.allow_camera()
        phone.page.goto(f"{home.site}?speed=instant")
    for phone in phones:
        expect(phone.page.locator(hook("speech"))).to_contain_text("ready for offline use")
    home.host.stop()

    open_room(host, home.site)
    Game(guest.page, home.site).open().choose_from_menu("New match")
    guest.page.click("#join-table")
    host.page.wait_for_function(CAMERA_IS_OPEN)
    link = host.invitation()
    guest.point_at(host.page.screenshot())
    guest.answer("Léa")
    guest.page.wait_for_function(CAMERA_HAS_CLOSED)
    host.point_at(guest.page.screenshot())
    host.wait_for_guests(1)
    host.invitation(other_than=link)

    family = Family(host, guest)
    family.deal()
    host.page.wait_for_function(CAMERA_HAS_CLOSED)
    family.play_a_lap()
    for phone in phones:
        assert_stayed_home(phone)


def test_a_seat_outlasts_a_locked_phone_and_a_reload_of_either_side(home, new_phone):
    host, guest, stranger = new_phone(), new_phone(), new_phone()
    open_room(host, home.site)
    used = seat(host, guest, "Léa", 1)
    follow_link(stranger, used)
    host.paste(stranger.answer("Sam"))
    expect(host.page.get_by_role("dialog")).to_contain_text("has used that invitation")
    wait_for_state(stranger, "joining")
    assert stranger.take_heard() == []
    stranger.page.close()

    family = Family(host, guest)
    family.deal()
    family.play_until_turn_of(0)
    away = host.page.locator(f"{hook('seat-1')}[data-away]")
    with guest.frozen():
        family.move()
        expect(away).to_be_visible()
    expect(away).to_be_hidden()
    family.check()
    family.play_a_lap()

    guest.page.reload()
    expect(away).to_be_visible()
    scan_again(host, guest)
    family.check()
    family.play_a_lap()

    host.page.reload()
    wait_for_state(guest, "cut-off")
    scan_again(host, guest)
    family.check()
    family.play_a_lap()


def scan_again(host, guest):
    host.page.evaluate("() => { location.hash = 'room' }")
    follow_link(guest, host.invitation())
    host.paste(guest.answer("Léa"))
    host.wait_for_guests(1)
    host.page.keyboard.press("Escape")


def test_chromium_and_firefox_each_host_the_other(home, new_phone):
    with firefox() as driver:
        driver.set_window_size(1200, 900)
        phones = [new_phone(), Screen(FirefoxPage(driver))]
        for host, guest in (phones, reversed(phones)):
            open_room(host, home.site)
            seat(host, guest, "Léa", 1)
            family = Family(host, guest)
            family.deal()
            family.play_a_lap()
            for phone in phones:
                assert_stayed_home(phone)
            host.page.goto("about:blank")
