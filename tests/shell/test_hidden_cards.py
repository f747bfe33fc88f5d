"""No card that the person has not seen reaches the table, the page or the speech."""

import re
from collections.abc import Mapping
from random import Random

import pytest

from dom import to_html
from huit.engine.presets import PRESETS
from huit.kit.cardface import face
from huit.kit.names import card_name
from huit.play.setup import Setup, begin
from tests.tab import Tab


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from texts_in(tuple(value.items()))
    elif isinstance(value, tuple):
        for part in value:
            yield from texts_in(part)
    else:
        assert value is None or isinstance(value, int | float), f"cannot look inside {value!r}"


def cards_on_page(tab, signs):
    html = to_html(tab.page)
    coded = set(re.findall(r'="(\w\w)"', html))
    return {card for card, each in signs.items() if card in coded or any(s in html for s in each)}


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_only_cards_that_were_held_or_played_are_given_away(preset, players):
    rules, chance = PRESETS[preset], Random(players)
    tab = Tab(match=begin(Setup(players, rules=rules), chance.randrange(10**6)))
    signs = {card: (card_name(card), to_html(face(card, rules))) for card in rules.cards}
    seen, checked = set(), 0
    while not (state := tab.session.match.state).outcome and checked < 60:
        seen |= {*state.hands[0], *state.pile}
        if tab.shown:
            in_scenes = set(texts_in(tuple(scene for scene, _saved in tab.shown))) & signs.keys()
            assert set(state.hands[0]) <= in_scenes <= seen
            tab.game.features.history()
            assert set(state.hands[0]) <= cards_on_page(tab, signs) <= seen
            tab.core.dialogs.close()
            speech = " ".join(tab.said)
            assert {card for card in signs if card_name(card) in speech} <= seen
            tab.shown.clear()
            checked += 1
        if legal := tab.flow.scene.legal:
            tab.flow.request(chance.choice(legal))
        else:
            tab.wait(0.2)
    assert checked > 10
