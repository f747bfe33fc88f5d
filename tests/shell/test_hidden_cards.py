"""No card that the person has not seen reaches the table, the page or the speech."""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import product
from random import Random

import pytest

from dom import to_html
from huit.engine.presets import PRESETS
from huit.engine.rules import Rules
from huit.features.history.dialog import History
from huit.kit.card_names import card_name
from huit.kit.cardface import face
from huit.play.setup import Setup, begin
from tests.positions import finished, play_until, single
from tests.tab import Tab


def texts_in(value):
    if isinstance(value, Rules):  # they may single a card out, wherever it is
        return
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from texts_in(tuple(value.items()))
    elif isinstance(value, tuple):
        for part in value:
            yield from texts_in(part)
    else:
        assert value is None or isinstance(value, int | float), f"cannot look inside {value!r}"


def cards_in(content, signs):
    html = to_html(content)
    coded = set(re.findall(r'="(\w\w)"', html))
    return {card for card, each in signs.items() if card in coded or any(s in html for s in each)}


@pytest.mark.parametrize(
    ("preset", "players"), [*product(PRESETS, [2, 4]), ("switch", 5), ("makao", 8)]
)
def test_only_cards_that_were_held_or_played_are_given_away(preset, players):
    chance, checked = Random(players), 0
    while checked <= 10:  # a round may be over in a few moves
        checked += pages_checked(PRESETS[preset], players, chance)


def pages_checked(rules, players, chance):
    tab = Tab(match=begin(Setup(players, rules=rules), chance.randrange(10**6)))
    signs = {card: (card_name(card), to_html(face(card, rules))) for card in rules.cards}
    seen, checked = set(), 0
    while not (state := tab.session.match.state).outcome and checked < 60:
        seen |= {*state.hands[0], *state.pile}
        if tab.shown:
            in_scenes = set(texts_in(tuple(scene for scene, _saved in tab.shown))) & signs.keys()
            assert set(state.hands[0]) <= in_scenes <= seen
            tab.game.features.history()
            assert set(state.hands[0]) <= cards_in(tab.page, signs) <= seen
            tab.core.dialogs.close()
            speech = " ".join(tab.said)
            assert {card for card in signs if card_name(card) in speech} <= seen
            tab.shown.clear()
            checked += 1
        if legal := tab.device.scene.legal:
            tab.device.request(chance.choice(legal))
        else:
            tab.wait(0.2)
    assert checked
    return checked


class Onlooker:
    """Checks each page against what the person who has the device has seen, by the engine."""

    def __init__(self, tab, rules, open_hands):
        self.tab, self.open_hands = tab, open_hands
        self.signs = {card: (card_name(card), to_html(face(card, rules))) for card in rules.cards}
        self.public, self.private = set(), defaultdict(set)
        self.holder = None
        self.pages = 0

    def look(self, scene):
        match = self.tab.session.match
        self.public |= set(match.state.pile)
        for seat, hand in enumerate(match.state.hands):
            is_open = self.open_hands and match.seats[seat] == "human"
            (self.public if is_open else self.private[seat]).update(hand)
        if scene.phase == "hand-over":
            self.holder = None
        if not match.state.outcome:
            allowed = self.public | self.private[self.holder]
            history = History(scene.sight, self.tab.core.commentary.names(scene))()
            assert set(texts_in(scene)) & self.signs.keys() <= allowed
            assert cards_in([self.tab.page, history.body], self.signs) <= allowed
            self.pages += 1


TABLES = [("human human", False), ("human easy human human", False), ("easy human human", True)]


@pytest.mark.parametrize(
    ("preset", "seats", "open_hands"),
    [
        *((preset, *table) for preset in PRESETS for table in TABLES),
        ("makao", "human easy human human easy human", False),
    ],
)
def test_no_page_holds_a_card_that_its_holder_has_not_seen(preset, seats, open_hands):
    rules, chance = PRESETS[preset], Random(preset + seats)
    setup = Setup(rules=rules, open_hands=open_hands).seated(tuple(seats.split()))
    tab = Tab(match=begin(setup, chance.randrange(10**6)))
    onlooker = Onlooker(tab, rules, open_hands)
    tab.on_show = onlooker.look
    while not tab.session.match.state.outcome and onlooker.pages < 70:
        if chance.random() < 0.3:
            tab.type_key(chance.choice(["hand", "opponents", "pile", "undo"]))
            onlooker.look(tab.device.scene)
        if tab.phase == "hand-over":
            assert not open_hands
            onlooker.holder = tab.session.match.state.turn
            tab.press("reveal")
        elif legal := tab.device.scene.legal:
            assert set(tab.device.scene.sight.view.hand) <= cards_in(tab.page, onlooker.signs)
            tab.device.request(chance.choice(legal))
        tab.wait()
    assert onlooker.pages > 20


@pytest.mark.parametrize("entry", ["Scoreboard", "Statistics", "Challenge a friend", "History"])
def test_several_people_are_not_shown_the_number_of_their_deal(entry):
    tab = Tab(match=single(1))
    tab.session.update(finished(tab.session.match))  # so that there are statistics
    tab.session.replace(match := begin(Setup().seated(("human", "human")), 987654321))
    tab.session.update(play_until(match, lambda reached: reached.state.outcome))
    tab.core.matches.show()
    tab.wait()
    tab.choose_in_menu(entry)
    assert tab.phase == "round-over"
    assert "987654321" not in to_html(tab.page)
    assert not tab.platform.outbox.links
    tab.session.update(finished(tab.session.match))
    tab.core.matches.show()
    assert "987654321" in to_html(tab.page)
