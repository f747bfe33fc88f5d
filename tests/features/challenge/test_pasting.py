"""A challenge pasted with the message that it came in."""

from urllib.parse import urlencode

import pytest

from huit.features.challenge.dialog import boast
from huit.features.challenge.link import Challenge, write_challenge
from huit.play.result import Result, friends_result
from huit.play.setup import Setup, setup_of
from tests.fakes import SITE

CHALLENGE = Challenge(Setup(4, None), 4217, Result(30, 0), "0123abcd")


def paste(tab, message):
    tab.choose_in_menu("Challenge a friend")
    tab.enter("Received a link? Paste it here", message)
    tab.press("Open")


@pytest.mark.parametrize(
    "message",
    [
        "{link}",
        boast(CHALLENGE) + " {link}",
        boast(CHALLENGE) + "{link}",
        "Qui fait mieux\u202f? #help «\xa0{link}\xa0»\nBises",
        'See https://example.org/watch?v=1 then <a href="{link}">this</a>!',
    ],
)
def test_a_link_is_found_in_a_pasted_message(tab, message):
    link = f"{SITE}?{urlencode(write_challenge(CHALLENGE))}"
    paste(tab, message.format(link=link))
    match = tab.session.match
    assert (setup_of(match), match.deal, friends_result(match)) == CHALLENGE[:3]


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("", "holds no link"),
        ("Shall we play?", "holds no link"),
        (SITE, "holds no link"),
        (f"{SITE}?challenge=1.0123abcd.f73e952d&deal=42", "cut short"),
    ],
)
def test_a_pasted_text_without_a_sound_link_is_refused(tab, message, cause):
    before = tab.stored
    paste(tab, message)
    assert cause in tab.text("panel-status")
    assert tab.stored == before
