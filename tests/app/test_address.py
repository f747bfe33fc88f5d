"""Links as people pass them on."""

from urllib.parse import quote, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huit.app.address import read_address
from huit.app.challenge import Challenge, write_challenge
from huit.app.incoming import read_link, read_pasted
from huit.app.links import Deal, rules_token, write_deal_link
from huit.app.result import Result
from huit.app.setup import Setup
from huit.app.words.results import boast
from huit.engine.presets import PRESETS
from huit.engine.refusal import Refusal
from tests.strategies import custom_rules

SITE = "https://example.org/huit/"
CHALLENGE = Challenge(Setup(4, None), 4217, Result(30, 0), "0123abcd")

ampersands = st.sampled_from(["&", "&amp;", "&amp;amp;", "&amp%3B", "&#38;", "&AMP;"])
tails = st.text(" \xa0\u202f\u200b\n.,;:!?…/)]>»”\"'*_-", max_size=4)


@given(custom_rules(), ampersands, tails, st.booleans())
def test_every_kind_of_link_survives_its_journey(rules, ampersand, tail, is_encoded):
    deal = Deal(Setup(2, None, "easy", rules), 4217)
    for parameters, meaning in [
        (write_challenge(CHALLENGE), CHALLENGE),
        (write_deal_link(*deal), deal),
        ({"deal": "4217", "players": "4"}, Deal(Setup(4), 4217)),
        ({"rules": rules_token(rules)}, rules),
        ({"rules": "french"}, PRESETS["french"]),
        ({"speed": "fast", "lang": "fr"}, None),
    ]:
        query = urlencode(parameters).replace("&", ampersand)
        found = read_address(f"{SITE}?{query}{quote(tail) if is_encoded else tail}").parameters
        assert (found, read_link(found)) == (parameters, meaning)


@pytest.mark.parametrize("deal", ["-1", "4%20217", "42é", "4.2", "", "%FF"])
def test_what_changes_a_value_is_not_forgiven(deal):
    with pytest.raises(Refusal, match="“deal” must be"):
        read_link(read_address(f"{SITE}?deal={deal}").parameters)


@pytest.mark.parametrize(
    ("fragment", "dialog"), [("daily", "daily"), ("help).", "help"), ("x", None)]
)
def test_the_fragment_names_a_dialog(fragment, dialog):
    assert read_address(f"{SITE}?lang=fr#{fragment}") == ({"lang": "fr"}, dialog)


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
def test_a_link_is_found_in_a_pasted_message(message):
    link = f"{SITE}?{urlencode(write_challenge(CHALLENGE))}"
    assert read_link(read_pasted(message.format(link=link)).parameters) == CHALLENGE


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("", "holds no link"),
        ("Shall we play?", "holds no link"),
        (SITE, "holds no link"),
        (f"{SITE}?challenge=1.0123abcd.f73e952d&deal=42", "cut short"),
    ],
)
def test_a_pasted_text_without_a_sound_link_is_refused(message, cause):
    with pytest.raises(Refusal, match=cause):
        read_pasted(message)
