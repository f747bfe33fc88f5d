"""Links as people pass them on."""

from urllib.parse import parse_qsl, quote, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from huit.engine.refusal import Refusal
from huit.play.links import Deal, read_deal_link, rules_token, write_deal_link
from huit.play.setup import Setup
from huit.shell.links import read_address
from tests.fakes import SITE
from tests.released import released
from tests.strategies import custom_rules

ampersands = st.sampled_from(["&", "&amp;", "&amp;amp;", "&amp%3B", "&#38;", "&AMP;"])
tails = st.text(" \xa0\u202f\u200b\n.,;:!?…/)]>»”\"'*_-", max_size=4)


@given(custom_rules(), ampersands, tails, st.booleans())
def test_every_kind_of_link_survives_its_journey(rules, ampersand, tail, is_encoded):
    deal = Deal(Setup(2, None, "easy", rules), 4217)
    for parameters in [
        *(dict(parse_qsl(link)) for link in released("challenge-links-v1.txt").split()),
        write_deal_link(*deal),
        {"deal": "4217", "players": "4"},
        {"rules": rules_token(rules)},
        {"rules": "french"},
        {"speed": "fast", "lang": "fr"},
    ]:
        query = urlencode(parameters).replace("&", ampersand)
        found = read_address(f"{SITE}?{query}{quote(tail) if is_encoded else tail}").parameters
        assert found == parameters


@pytest.mark.parametrize("deal", ["-1", "4%20217", "42é", "4.2", "", "%FF"])
def test_what_changes_a_value_is_not_forgiven(deal):
    with pytest.raises(Refusal, match="“deal” must be"):
        read_deal_link(read_address(f"{SITE}?deal={deal}").parameters)


@pytest.mark.parametrize(("written", "fragment"), [("daily", "daily"), ("help).", "help")])
def test_the_fragment_is_read_apart(written, fragment):
    assert read_address(f"{SITE}?lang=fr#{written}") == ({"lang": "fr"}, fragment)
