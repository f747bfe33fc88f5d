"""Both sides of a room, in the whole game."""

import pytest

from tests.shell.home import Home


@pytest.fixture
def home():
    return Home()


def test_a_family_joins_plays_and_plays_again(home):
    host = home.phone("#room")
    guest = home.phone(home.invitation(host))
    assert guest.state == "joining"
    home.answer(host, guest, "Léa")
    assert guest.state == "joining"
    host.press("deal")
    host.enter("target", "single")
    home.wait()
    assert (host.dialog, guest.dialog) == (None, None)
    assert host.session.match.tags.remote == (1,)
    assert guest.device.scene.sight.view.hand == host.session.match.state.hands[1]
    for _ in range(2):
        home.play()
        assert (host.state, guest.state) == ("match-over", "match-over")
        assert guest.text("awaited") == "Waiting for the host to deal again…"
        host.press("play-again")
        home.wait()
        assert guest.device.scene.sight.view.hand == host.session.match.state.hands[1]
