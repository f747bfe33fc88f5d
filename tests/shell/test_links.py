"""What opening an address does."""

import base64
import json

import pytest

from huit.engine.presets import CLASSIC
from huit.engine.rules_format import rules_to_data
from tests.positions import one_move_on, single, won
from tests.tab import Tab


@pytest.mark.parametrize(
    "name", ["rules", "settings", "statistics", "backup", "daily", "history", "review", "help"]
)
def test_each_fragment_opens_its_dialog(name):
    assert Tab(match=won("a"), address=f"#{name}").dialog == name


def test_an_unknown_fragment_opens_nothing():
    assert Tab(address="#x").dialog is None


def test_a_bad_link_names_its_fault_and_leaves_the_match_alone():
    match = one_move_on(single(1))
    tab = Tab(match=match, address="?deal=1&players=9")
    assert "“players” must be" in tab.notices["link"]
    assert tab.session.match == match


def test_a_deal_link_has_a_way_back():
    match = one_move_on(single(1))
    tab = Tab(match=match, address="?deal=4217&amp;players=4")
    assert (tab.session.match.deal, len(tab.session.match.seats)) == (4217, 4)
    tab.press("Undo")
    assert tab.session.match == match


@pytest.mark.parametrize(("query", "hook"), [("", "panel-status"), ("deal=1&", "notice")])
def test_a_misspelt_term_is_named_where_the_person_is_looking(query, hook):
    rules = json.dumps(rules_to_data(CLASSIC) | {"freedraw": True})
    token = base64.urlsafe_b64encode(rules.encode()).decode().rstrip("=")
    assert "“freedraw” is ignored" in Tab(address=f"?{query}rules=c.{token}").text(hook)


def test_a_links_news_does_not_outlive_its_match_but_the_way_back_does():
    match = one_move_on(single(1))
    tab = Tab(match=match, address="?deal=2")
    tab.press("new-match")
    assert tab.notices == {"replaced": "A new match has started."}
    tab.press("Undo")
    assert tab.session.match == match
