"""The browser's `Network` by itself, where a room would not show what it does."""

import json

from tests.browser.driver import Game
from tests.browser.shell.test_other_browsers import Table, firefox

RUN = "(code) => huitBoot.python.then((python) => python.runPython(code))"
# What the network tells goes to the page's `log`.
PROBE = """
import js
from dom.screen import Screen
from huit.play.browser.network import BrowserNetwork

js.window.log = log = js.Array.new()
network = BrowserNetwork(Screen(lambda: None))

class End:
    def __init__(self, name, offer=None):
        self.name, self.line = name, network.open_line(offer, self)
    def on_contact(self, contact):
        self.contact = contact
        log.push(f"{self.name} {'ready' if contact.addresses else 'nowhere'}")
    def on_open(self): log.push(f"{self.name} open")
    def on_text(self, text): log.push(f"{self.name} hears {text[:9]}")
    def on_close(self): log.push(f"{self.name} closed")
"""
# Permission comes when the test calls `permit`.
SLOW_CAMERA = """() => {
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    const permitted = new Promise((resolve) => (window.permit = resolve));
    window.tracks = [];
    navigator.mediaDevices.getUserMedia = async (wish) => {
        const stream = await permitted.then(() => ask(wish));
        tracks.push(...stream.getTracks());
        return stream;
    };
}"""
NEW_VIDEO = """() => {
    document.getElementById("camera")?.remove();
    document.body.insertAdjacentHTML("afterbegin", "<video id=camera></video>");
}"""


def test_the_camera_and_a_line_through_their_mishaps(home):
    phone = home.phone()
    phone.allow_camera()
    page = Game(phone.page, home.site).open().page

    def run(code, until):
        page.evaluate(RUN, f"{code}\nNone")
        page.wait_for_function("(entry) => log.includes(entry)", arg=until)

    page.route("**/qr-*.js", lambda route: route.abort())  # the first attempt alone
    run(f"{PROBE}network.draw_code('HUIT8', lambda rows: log.push(len(rows)))", until=21)

    page.evaluate(SLOW_CAMERA)
    run("network.open_camera(log.push, log.push); network.close_camera(); log.push(1)", until=1)
    page.evaluate("permit()")
    page.wait_for_function("() => tracks[0]?.readyState === 'ended'")
    run("network.open_camera(log.push, log.push)", until=True)
    for _drawing in range(2):
        page.evaluate(NEW_VIDEO)
        page.wait_for_function("() => camera.videoWidth && !camera.paused")
    page.evaluate("tracks[1].stop()")
    page.wait_for_function("() => tracks[2] && camera.srcObject.getTracks()[0] === tracks[2]")
    run("network.close_camera(); host = End('host')", until="host ready")
    assert page.evaluate("tracks.map((track) => track.readyState)") == ["ended"] * 3

    run("guest = End('guest', host.contact)", until="guest ready")
    run("host.line.accept(guest.contact)", until="guest open")
    page.evaluate(
        RUN, "guest.line._channel.send(js.Int8Array.of(8)); guest.line.send('x' * 70_000)"
    )
    run("guest.line.send('bye'); guest.line.close()", until="host closed")
    run("del js.window.RTCPeerConnection; End('other')", until="other nowhere")
    log = page.evaluate("log")
    assert [it for it in log if "hears" in str(it) or "closed" in str(it)] == [
        "host hears bye",
        "host closed",
    ]
    assert sum(it is True for it in log) == 1


def test_firefox_waits_for_a_host_that_is_slow_to_read_its_reply(home):
    with firefox() as driver:

        def run(code, until):
            driver.execute_script(f"return ({RUN})({json.dumps(code + ';None')})")
            Table(driver).until(
                lambda: {until, "guest closed"} & {*driver.execute_script("return log")}
            )

        driver.get(home.site)
        run(f"{PROBE}host = End('host')", until="host ready")
        run("guest = End('guest', host.contact)", until="guest ready")
        # Left alone, it gives up after 5 s.
        run("js.setTimeout(log.push.bind(log, 'late'), 7000)", until="late")
        run("host.line.accept(guest.contact)", until="guest open")
        assert "guest open" in driver.execute_script("return log")
