"""What is said aloud to a child."""

import pytest

from huit.engine.length import Wins
from huit.engine.presets import PRESETS
from huit.kit.card_names import card_name
from huit.play.setup import Setup, begin
from tests.positions import dealt
from tests.tab import Tab

HANDS = ["7H 8C", "KH QS"]


def said(tab):
    return [text for _language, text in tab.platform.voice.said]


def test_each_thing_to_do_is_said_once_and_cut_short_when_it_is_done():
    tab = Tab(match=dealt(["7H 2C", "KH QS"], "5D", "4S 8S"), child="on")
    for act in (tab.core.controls.draw, tab.core.controls.draw, lambda: tab.touch("8S")):
        tab.wait()
        tab.device.resume()
        act()
    tab.device.choose_suit("H")
    assert said(tab) == ["Draw a card!", "One more!", "Play a card!", "Pick a suit!"]
    assert tab.platform.voice.saying is None


def test_the_call_and_the_win_are_said_in_the_language_of_the_page():
    match = dealt(HANDS, "5H", rules="family", target=Wins(3))
    tab = Tab(match=match, child="on", language="fr", speed="instant")
    for card in ("7H", "8C"):
        tab.touch(card)
        tab.wait()
    assert [" ".join(text.split()) for text in said(tab)][1::2] == [
        "Carte !",
        "Bravo ! Une étoile !",
    ]
    assert {language for language, _text in tab.platform.voice.said} == {"fr"}


def test_a_round_won_in_practice_is_not_called_a_match():
    tab = Tab(child="on", speed="instant")
    tab.core.matches.open_side("practice", dealt(["7D", "2S"], "5D"))
    tab.touch("7D")
    tab.wait()
    assert (tab.phase, said(tab)[-1]) == ("match-over", "Well done!")


@pytest.mark.parametrize("settings", [{}, {"child": "on", "sound": "off"}], ids=str)
def test_nothing_is_said_without_the_switch_or_when_muted(settings):
    tab = Tab(address="?deal=1", **settings)
    tab.play_out_round()
    assert said(tab) == []


def test_mute_cuts_it_short():
    tab = Tab(match=dealt(HANDS, "5H"), child="on", speed="instant")
    assert tab.platform.voice.saying
    tab.press("mute")
    assert tab.platform.voice.saying is None


def test_among_several_people_it_names_whose_turn_it_is_and_never_a_card():
    rules = PRESETS["family"]
    tab = Tab(match=begin(Setup(rules=rules).seated(("human", "human")), 2), child="on")
    tab.play_out_round()
    heard = " ".join(said(tab)).lower()
    assert all(
        f"{name}’s turn!" in said(tab) for name in tab.core.commentary.names(tab.device.scene)
    )
    assert not [card for card in rules.cards if card_name(card).lower() in heard]
