"""A round played and resumed in Firefox and in WebKit. Playwright cannot drive the system's own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from huit.engine.record import read_record
from huit.engine.view import view_of
from huit.players import classic
from tests.browser.driver import AT_REST, SAVE

PATIENCE_SECONDS = 120


def program(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    stop = pytest.fail if os.environ.get("REQUIRE_ALL_BROWSERS") else pytest.skip
    return stop(f"{names[0]} is not installed")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    server = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            service = WebKitService(server, env={**os.environ, "DISPLAY": display})
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Table:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05).until(lambda _: condition())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def state(self):
        return self.driver.execute_script("return document.body?.dataset.state")

    def wait(self, *states):
        self.until(lambda: self.state() in (*(states or AT_REST), "error"))
        assert self.state() != "error", self.find("#failure").text
        return self.state()

    def saved(self):
        return self.driver.execute_script("return localStorage.getItem(arguments[0])", SAVE)

    def hand(self):
        cards = self.driver.find_elements(By.CSS_SELECTOR, "[data-testid=hand] [data-card]")
        return sorted(card.get_attribute("data-card") for card in cards)

    def open_about(self):
        self.find("[data-testid=menu]").click()
        self.find("#more-item").click()
        self.driver.find_element(By.XPATH, "//dialog//button[. = 'About']").click()

    def is_uncovered(self):
        return not self.driver.find_elements(By.CSS_SELECTOR, "dialog[open]")

    def move(self):
        before = self.saved()
        move = classic.choose(view_of(read_record(before), 0))
        control = f"#hand [data-card='{move.card}']" if move.card else f"#{move.kind}"
        self.find(control).click()
        if move.suit:
            self.wait("choose-suit")
            self.find(f"#suit-picker [data-suit='{move.suit}']").click()
        self.until(lambda: self.saved() != before)


@pytest.mark.parametrize("browser_in_use", [firefox, webkit])
def test_a_round_is_played_and_resumed(browser_in_use, site):
    with browser_in_use() as driver:
        table = Table(driver)
        driver.set_window_size(1200, 900)
        driver.get(f"{site}?deal=4217&speed=instant&lang=en")
        for _ in range(2):
            table.wait("your-turn")
            table.move()
        table.wait("your-turn")
        saved, hand = table.saved(), table.hand()

        table.open_about()
        table.until(lambda: "ready for offline use" in table.find("dialog[open]").text)
        driver.back()
        table.until(table.is_uncovered)
        table.open_about()
        table.find("dialog[open] [aria-label=Close]").click()
        table.until(table.is_uncovered)

        driver.refresh()
        table.wait("your-turn")
        assert (table.saved(), table.hand()) == (saved, hand)
        while table.wait() == "your-turn":
            table.move()
        assert table.state() == "round-over"
        assert read_record(table.saved()).state.outcome
