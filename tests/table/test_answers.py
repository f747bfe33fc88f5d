"""Facing a skip that may be passed on, or an attack with several kinds of answer."""

import pytest

from huit.features.child.prompts import prompt
from tests.positions import dealt, play
from tests.tab import Tab

WITH_ACE, WITHOUT = "AS 9H", "KS 9H"


def skipped(hand, level="classic", **settings):
    match = dealt([hand, "AD 9C"], "8D", "7C", rules="prsi", level=level, moves="draw AD")
    tab = Tab(match=match, **settings)
    tab.wait()
    tab.device.reveal()
    tab.wait()
    assert tab.phase != "hand-over"
    return tab


@pytest.mark.parametrize(
    ("hand", "words"),
    [(WITH_ACE, "Pass the skip on, or wait."), (WITHOUT, "You miss a turn: wait.")],
)
@pytest.mark.parametrize("wait", [lambda tab: tab.press("wait"), lambda tab: tab.type_key("pass")])
def test_a_person_is_asked_to_wait(hand, words, wait):
    tab = skipped(hand)
    assert tab.text("prompt") == words
    wait(tab)
    assert tab.moves == "draw AD wait"


@pytest.mark.parametrize(
    ("hand", "level", "is_automatic"),
    [(WITHOUT, "classic", True), (WITH_ACE, "classic", False), (WITHOUT, "human", False)],
)
def test_waiting_is_a_chore_only_with_no_choice_and_no_secret(hand, level, is_automatic):
    assert ("wait" in skipped(hand, level, autodraw="on").moves) == is_automatic


def test_the_voice_does_not_tell_the_others_who_could_pass_it_on():
    scenes = [skipped(hand, "human").device.scene for hand in (WITH_ACE, WITHOUT)]
    assert [prompt(scene, ["A", "B"]) for scene in scenes] == ["Follow the hand!"] * 2


@pytest.mark.parametrize(
    ("rules", "attack", "answers"),
    [
        ("blackjack", "2S", "a 2 or the jack of spades"),
        ("blackjack", "JS", "the 2 of spades or a jack"),
        ("countdown", "QS", "the 2 of spades"),
    ],
)
def test_a_refusal_says_what_answers(rules, attack, answers):
    match = dealt(
        ["4H 6H 7H", f"{attack} 9C 3C"], "5S", "TD", rules=rules, moves="draw", target=None
    )
    moves = f"pass {attack}" if match.state.turn == 0 else attack
    tab = Tab(match=play(match, moves))
    tab.touch("4H")
    assert tab.text("aside") == f"To answer, you need {answers}."
