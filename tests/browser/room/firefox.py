"""Firefox, which Selenium drives, behind the few calls of Playwright's that a `Screen` makes."""

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from tests.browser.shell.test_other_browsers import Table
from tools.phones import WIRETAP


class FirefoxPage(Table):
    def goto(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.driver.execute_script(WIRETAP.read_text())  # Python takes longer to start.

    def evaluate(self, function, arg=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", arg)

    def wait_for_function(self, function, arg=None):
        self.until(lambda: self.evaluate(function, arg))

    def wait_for_selector(self, selector, **_):
        self.until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))

    def get_attribute(self, selector, name):
        return self.find(selector).get_attribute(name)

    def click(self, selector, **_):
        self._shown(selector).click()

    def fill(self, selector, text):
        self._shown(selector).clear()
        self.find(selector).send_keys(text)

    def press(self, selector, key):
        self.find(selector).send_keys(getattr(Keys, key.upper()))

    def _shown(self, selector):
        self.until(lambda: self.find(selector).is_displayed())
        return self.find(selector)
