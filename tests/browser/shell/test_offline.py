"""The service worker: offline use, updates, and several copies on one origin."""

import zlib
from collections import Counter
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from huit.features.journey.stages import STAGES
from tests.browser.driver import Game
from tests.features.journey.travelling import about_to_win, last_move, travelled
from tests.positions import dealt
from tools.build.archives import game_sources
from tools.build.site import assemble
from tools.host import Reply, file_reply

pytestmark = pytest.mark.browser_context_args(service_workers="allow")

FOLDER = "/games/huit/"
SHORT_ROUND = dealt(["7D 9D", "KD 3C"], "5D")
# Resolves with what became of the new worker.
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state ?? "redundant";
}"""
# The page then has nothing to hand over, as with an update.
LEAVE_ALL_TO_THE_WORKER = "caches.open = () => Promise.reject(new Error('no'))"
STORED_INTERPRETER = """async (url) => {
    const stored = await caches.match(url);
    return [stored.headers.get("Content-Type"), WebAssembly.validate(await stored.arrayBuffer())];
}"""
# Whether each picture that the styles name can be drawn, by its address.
DRAW_EVERY_PICTURE = """async () => {
    const named = [...document.styleSheets].flatMap((sheet) =>
        [...sheet.cssRules]
            .flatMap((rule) => [...rule.cssText.matchAll(/url\\("?([^")#]+\\.svg)/g)])
            .map((found) => new URL(found[1], sheet.href ?? location).href),
    );
    const draw = (src) => Object.assign(new Image(), { src }).decode();
    const tries = named.map((url) => draw(url).then(() => [url, true], () => [url, false]));
    return Object.fromEntries(await Promise.all(tries));
}"""
MARK_AS_NEXT = "import js; js.document.documentElement.dataset.release = 'next'"


@pytest.fixture(scope="session")
def next_release():
    """The site after a change to the game's code alone."""
    sources = game_sources()
    sources["huit/__init__.py"] += MARK_AS_NEXT
    with patch("tools.build.archives.game_sources", return_value=sources):
        return assemble()


def install(game, saved=None):
    game.open(saved) if saved else game.open(deal=1)
    expect(game.hook("speech")).to_contain_text("ready for offline use")
    return game


def release(game):
    return game.page.get_attribute("html", "data-release") or "first"


def downloads(host):
    return Counter(path.removeprefix(FOLDER) for path, status in host.log if status == 200)


def update_button(game):
    return game.hook("notice").get_by_role("button", name="Update")


def test_after_one_visit_everything_works_with_the_server_gone(game, host):
    install(game)
    host.stop()

    game.open(deal=77, players=3, level="expert", lang="fr")
    assert game.play_round() == "round-over"
    game.choose_from_menu("À propos")
    expect(game.dialog).to_contain_text("prêt à fonctionner hors ligne")
    expect(game.hook("notice")).not_to_contain_text("hors ligne")
    game.page.goto(f"{game.site}index.html?lang=en&unknown=1#top")
    game.wait()
    game.page.click("#help-button")
    expect(game.dialog).to_contain_text("How to play")
    assert "Pyodide" in game.page.goto(f"{game.site}notices.txt").text()


def test_the_journey_is_first_opened_and_played_with_the_server_gone(game, host):
    tab = travelled(0)
    match = about_to_win(tab, STAGES[0])
    game.store(**{name: text for name, text in tab.stored.items() if name != "game"})
    install(game)
    host.stop()

    game.reload()
    game.choose_from_menu("The journey")
    game.hook("stage-play").click()
    game.wait("your-turn")
    game.make(last_move(match))
    game.hook("use-reward").click()
    game.hook("play-again").click()
    expect(game.page.locator("#side-game")).to_contain_text("Stage 2")
    assert game.play_round("journey") == "match-over"

    pictures = game.page.evaluate(DRAW_EVERY_PICTURE)
    assert all(any(f"/{stage.key}-" in url for url in pictures) for stage in STAGES)
    assert [url for url, is_drawn in pictures.items() if not is_drawn] == []


def test_a_first_visit_downloads_each_file_once_and_its_notice_goes_by_itself(game, host):
    install(game, SHORT_ROUND).play_round()
    expect(game.hook("notice")).to_contain_text("ready for offline use")
    expect(game.hook("notice")).to_be_hidden()
    by_the_game = downloads(host) - Counter(["notices.txt"])  # on which the driver stored the match
    assert [name for name, times in by_the_game.items() if times > 1] == []


@pytest.mark.parametrize("script", ["", LEAVE_ALL_TO_THE_WORKER], ids=["page", "worker"])
def test_the_interpreter_is_stored_ready_to_compile(game, host, site_files, script):
    game.page.add_init_script(script)
    install(game)
    host.stop()
    (name,) = (name for name in site_files if "/interpreter-" in name)
    assert game.page.evaluate(STORED_INTERPRETER, name) == ["application/wasm", True]
    game.reload()


@pytest.mark.expects_errors
def test_the_worker_refuses_another_interpreter(game, host):
    def swap(path, reply):
        is_workers = "/interpreter-" in path and downloads(host)[path.removeprefix(FOLDER)]
        return file_reply(path, zlib.compress(b"\0asm\1\0\0\0")) if is_workers else reply

    host.tamper = swap
    game.page.add_init_script(LEAVE_ALL_TO_THE_WORKER)
    game.open(deal=1).choose_from_menu("About")
    expect(game.dialog).to_contain_text("could not be stored")


def test_the_status_follows_the_language(game):
    install(game, SHORT_ROUND).choose_language("Français")
    expect(game.page.locator("html")).to_have_attribute("lang", "fr")
    game.page.keyboard.press("Escape")
    game.play_round()
    expect(game.hook("notice")).to_contain_text("hors ligne")
    game.choose_from_menu("À propos")
    expect(game.dialog).to_contain_text("prêt à fonctionner hors ligne")


def test_a_host_that_redirects_the_page_to_its_folder(game, host):
    moved = Reply(308, {"Location": FOLDER, "Content-Length": "0"}, [])
    host.tamper = lambda path, reply: moved if path.endswith("index.html") else reply
    install(game)
    host.stop()
    game.reload()


def test_a_host_that_refuses_folders(game, host):
    refused = Reply(403, {"Content-Length": "0"}, [])
    host.tamper = lambda path, reply: refused if path.endswith("/") else reply
    install(Game(game.page, f"{game.site}index.html"))
    host.stop()
    game.reload()


def test_an_update_is_offered_and_fetches_only_what_changed(game, host, next_release):
    install(game)
    saved = game.saved_text
    host.publish(FOLDER, next_release)
    host.log.clear()
    assert game.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    expect(update_button(game)).to_be_visible()
    fetched = {name.partition("-")[0] for name in downloads(host)}
    assert fetched == {"sw.js", "index.html", "assets/boot", "assets/game"}

    game.reload()
    assert release(game) == "first"
    host.stop()
    with game.page.expect_navigation():
        update_button(game).click()
    game.wait()
    assert (release(game), game.saved_text) == ("next", saved)


def test_an_update_accepted_in_one_tab_is_not_forced_on_another(game, host, next_release):
    install(game, SHORT_ROUND).page.evaluate("() => { window.untouched = true }")
    host.publish(FOLDER, next_release)
    game.page.evaluate(LOOK_FOR_UPDATE)
    other = Game(game.page.context.new_page(), game.site).open()
    with other.page.expect_navigation():
        update_button(other).click()
    other.wait()
    assert release(other) == "next"

    game.page.bring_to_front()
    game.hook("take-over").click()
    assert game.play_round() == "round-over"
    assert game.page.evaluate("() => window.untouched")
    with game.page.expect_navigation():
        update_button(game).click()
    game.wait()
    assert release(game) == "next"


@pytest.mark.expects_errors
def test_half_an_update_leaves_the_old_release_working(game, host, site_files, next_release):
    def send(target, wrong):
        host.tamper = lambda path, reply: wrong if target in path else reply

    install(game)
    old_page = file_reply("index.html", site_files["index.html"])
    missing = Reply(404, {"Content-Length": "0"}, [])
    # The worker asks for the page first: in this order, an attempt that spans two flaws meets one.
    for flaw in (("/index.html", old_page), ("/game-", missing), ("/game-", old_page)):
        send(*flaw)
        host.publish(FOLDER, next_release)
        assert game.page.evaluate(LOOK_FOR_UPDATE) == "redundant", flaw
        game.reload()
        assert release(game) == "first"
        expect(update_button(game)).to_be_hidden()

    host.tamper = lambda _path, reply: reply
    game.reload()
    game.page.evaluate(LOOK_FOR_UPDATE)
    with game.page.expect_navigation():
        update_button(game).click()
    game.wait()
    assert release(game) == "next"


def test_two_copies_on_one_origin_keep_their_own_files(game, host, site_files, next_release):
    """The second is inside the first one's folder, where the first one's worker also listens."""
    install(game)
    inner = install(Game(game.page, host.publish(f"{FOLDER}beta/", site_files)))
    host.publish(f"{FOLDER}beta/", next_release)
    inner.page.evaluate(LOOK_FOR_UPDATE)
    with inner.page.expect_navigation():
        update_button(inner).click()
    inner.wait()
    host.stop()
    assert release(game.open()) == "first"
    assert release(inner.open()) == "next"
