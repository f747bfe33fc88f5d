"""Outside the tests of `room/`, nothing starts WebRTC."""

import pytest

from tests.browser.conftest import Watch
from tools import namespace
from tools.phones import open_home
from tools.project import BuildError

pytestmark = pytest.mark.skipif(namespace.is_inside(), reason="here, WebRTC may start")


@pytest.mark.expects_errors
def test_a_page_that_tries_fails_its_test_even_if_errors_are_expected(browser, site, request):
    watch = Watch()
    with watch.follow(browser.new_context()) as context:
        page = context.new_page()
        page.goto(f"{site}notices.txt")
        # Checked first, so that a broken guard starts nothing either.
        assert "[native code]" not in page.evaluate("() => String(RTCPeerConnection)")
        with page.expect_console_message(lambda message: "WebRTC" in message.text):
            page.evaluate("() => { try { new RTCPeerConnection() } catch {} }")
    with pytest.raises(AssertionError, match="WebRTC"):
        watch.check(request.node)


def test_no_phone_is_switched_on():
    with pytest.raises(BuildError, match="namespace"), open_home({}):
        pass
