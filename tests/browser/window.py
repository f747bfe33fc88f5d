"""A window that serves one test after another, since a new one adds half to a start."""

from playwright.sync_api import Page

# What these do to a page, `wipe` undoes. After any other, such as a route, it is not used again.
_HARMLESS = {
    *("goto", "reload", "url", "content", "evaluate", "wait_for_function", "wait_for_selector"),
    *("locator", "get_by_label", "get_by_role", "get_by_test_id", "get_by_text"),
    *("click", "select_option", "get_attribute", "inner_text", "keyboard", "mouse"),
    *("set_viewport_size", "viewport_size"),
}


class Window:
    def __init__(self, context):
        self.page = context.new_page()
        self.close = context.close
        self._size = self.page.viewport_size
        self._browser = context.new_cdp_session(self.page)
        self._used = used = set()

        class NotingPage(Page):
            def __getattribute__(self, name):
                if not name.startswith("_"):
                    used.add(name)
                return super().__getattribute__(name)

        self.page.__class__ = NotingPage

    @property
    def is_unaltered(self):
        return self._used <= _HARMLESS

    def wipe(self, site):
        """Leave no game running, nothing stored, no history, and no pointer over the page."""
        self.page.goto(f"{site}notices.txt")
        self.page.evaluate("() => { localStorage.clear(); sessionStorage.clear() }")
        self._browser.send("Page.resetNavigationHistory")
        self.page.set_viewport_size(self._size)
        self.page.mouse.move(-1, -1)
