"""Choosing the rank that a card demands, and playing under a demand."""

import pytest

from huit.engine.presets import PRESETS
from huit.kit.language import set_language
from huit.table.shortcuts import choice_for, rank_keys
from tests.nodes import elements, having, only, plain, press
from tests.positions import dealt
from tests.tab import Tab
from tests.table.last_terms import A_JACK, TWELVE_RANKS


def choosing(match=A_JACK, **settings):
    tab = Tab(match=match, speed="instant", **settings)
    tab.touch("JD")
    return tab


def ranks(tab, mark="data-rank"):
    buttons = elements(tab.find("rank-picker"), "button")
    return "".join(it.attributes["data-rank"] for it in buttons if mark in it.attributes)


def demand(tab, rank):
    press(only(tab.find("rank-picker"), data_rank=rank))


@pytest.mark.parametrize(
    ("match", "offered"), [(A_JACK, "56789TQ"), (TWELVE_RANKS, "A23456789TQK")]
)
def test_each_rank_that_may_be_demanded_has_a_button(match, offered):
    tab = choosing(match)
    assert (tab.phase, ranks(tab), tab.moves) == ("choose-rank", offered, "")
    assert plain(only(tab.find("rank-picker"), data_rank="7")).endswith("7, 2 in hand")
    assert "hidden" in tab.find("suit-picker").attributes


def test_the_demand_shows_in_the_middle_and_is_said():
    tab = choosing()
    demand(tab, "Q")
    assert (tab.moves, tab.find("suit").attributes["data-rank"]) == ("JD=Q", "Q")
    tab.type_key("pile")
    assert tab.said[-1] == "Top card: jack of diamonds. Rank demanded: queen."


def test_nothing_but_a_rank_on_offer_plays_the_card():
    tab = choosing()
    tab.device.choose_rank("2")
    tab.device.choose_suit("H")
    tab.touch("7S")
    tab.type_key("draw")
    tab.type_key("lay")
    assert (tab.phase, tab.moves) == ("choose-rank", "")


@pytest.mark.parametrize(
    "cancel",
    [
        lambda tab: tab.press("Cancel", within=tab.find("rank-picker")),
        lambda tab: tab.type_key("undo"),
        Tab.reload,
    ],
    ids=["button", "undo", "reload"],
)
def test_a_demand_that_is_cancelled_puts_the_card_back(cancel):
    tab = choosing()
    cancel(tab)
    tab.wait()
    assert (tab.phase, tab.moves, tab.device.scene.chosen) == ("your-turn", "", ())


def test_a_reload_under_a_demand():
    hands = ["9D TS 7H 9C AC", "JD 3H 6C QC TC"]
    tab = Tab(match=dealt(hands, "5D", rules="makao", moves="9D JD=T"))
    tab.reload()
    bright = [it.attributes["data-card"] for it in having(tab.find("hand"), aria_disabled="false")]
    assert (tab.find("suit").attributes["data-rank"], bright) == ("T", ["TS"])
    tab.touch("TS")
    assert "data-rank" not in tab.find("suit").attributes


def test_undo_of_a_demand():
    tab = choosing()
    demand(tab, "7")
    tab.wait()
    tab.type_key("undo")
    assert (tab.phase, tab.moves) == ("your-turn", "")
    assert "data-rank" not in tab.find("suit").attributes


def test_a_hint_marks_the_rank():
    tab = Tab(match=A_JACK, speed="instant")
    tab.press("hint")
    tab.wait()
    assert tab.text("advice").startswith("Play the jack of diamonds and demand a 7")
    tab.touch("JD")
    assert ranks(tab, "data-hinted") == "7"


def test_a_child_is_shown_the_rank():
    tab = choosing(child="on")
    assert (ranks(tab, "data-pointed"), tab.platform.voice.saying) == (
        "7",
        "Pick the card that you want!",
    )


@pytest.mark.parametrize(
    ("card", "others", "phase"),
    [
        ("JD", ["3S", "4S"], "choose-rank"),
        ("AD", ["3S", "4S"], "choose-suit"),
        ("JD", ["3S"], "match-over"),
    ],
)
def test_a_last_card_names_only_if_the_round_goes_on(card, others, phase):
    tab = Tab(match=dealt([card, *others], "5D", rules="makao", target=None), speed="instant")
    tab.touch(card)
    assert tab.phase == phase


def test_a_wild_that_names_no_suit_is_played_with_one_tap():
    tab = Tab(match=dealt(["XR 7S 4C", "3S 3H 6C"], "5D", rules="grand-huit"), speed="instant")
    tab.touch("XR")
    assert (tab.moves, tab.find("suit").attributes["data-suit"]) == ("XR", "")
    assert "Asked for" not in tab.text("suit")


def test_any_card_follows_a_wild_starter():
    tab = Tab(match=dealt(["9H 7S 4C", "3S 3H 6C"], "AD", rules="makao"), speed="instant")
    assert tab.find("suit").attributes["data-suit"] == ""
    assert len(having(tab.find("hand"), aria_disabled="false")) == 3


@pytest.mark.parametrize(
    ("language", "key", "code", "rank"),
    [
        ("en", "7", "Digit7", "7"),
        ("en", "0", "Digit0", "T"),
        ("en", "q", "KeyQ", "Q"),
        ("en", "й", "KeyQ", "Q"),
        ("en", "2", "Digit2", None),
        ("fr", "è", "Digit7", "7"),
        ("fr", "d", "KeyD", "Q"),
    ],
)
def test_a_ranks_key_is_what_its_cards_show(language, key, code, rank):
    set_language(language)
    assert choice_for(key, code, rank_keys(PRESETS["makao"])) == rank
