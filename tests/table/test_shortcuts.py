"""The table's keys."""

from string import ascii_lowercase
from typing import get_args

import pytest

from huit.table.shortcuts import Command, command_for
from tests.positions import dealt
from tests.tab import Tab


def test_every_command_has_one_key_and_is_bound(tab):
    keyed = filter(None, (command_for(key, "") for key in ascii_lowercase + "?"))
    assert sorted(keyed) == sorted(get_args(Command)) == sorted(tab.game.commands(list))


@pytest.mark.parametrize(
    ("key", "code", "command"),
    [
        ("D", "KeyD", "draw"),
        ("в", "KeyD", "draw"),
        ("ζ", "KeyZ", "undo"),
        ("Process", "KeyP", "pass"),
        ("z", "KeyW", "undo"),
        ("w", "KeyZ", None),
        ("é", "Digit2", None),
        ("Delete", "Delete", None),
    ],
)
def test_a_latin_letter_is_itself_and_any_other_goes_by_its_place(key, code, command):
    assert command_for(key, code) == command


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("pile", "Top card: 5 of diamonds. Suit to follow: diamonds."),
        ("hand", "Your hand, 2 cards: 7 of diamonds, playable; 9 of hearts."),
        ("opponents", "Bruno: 2 cards. Stock: 49 cards."),
        ("scores", "You: 0 points. Bruno: 0 points."),
        ("call", "Call ready: play your card."),
        ("pass", "You cannot pass yet."),
        ("undo", "No move to undo."),
        ("hint", "Thinking…"),
    ],
)
def test_a_key_is_answered_aloud(command, said):
    tab = Tab(match=dealt(["7D 9H", "KD 3C"], "5D", rules="family"), speed="instant")
    tab.type_key(command)
    assert tab.said[-1] == said


@pytest.mark.parametrize("command", ["history", "keys"])
def test_a_key_opens_its_dialog(tab, command):
    tab.type_key(command)
    assert tab.dialog == command
