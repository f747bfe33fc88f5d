"""Computer players react sparingly, and only to what everyone has seen."""

from itertools import pairwise
from random import Random

import pytest

from huit.engine.events import Event
from huit.engine.match import advance, open_log
from huit.engine.presets import PRESETS
from huit.engine.round import legal_moves
from huit.engine.view import view_of
from huit.play.setup import Setup, begin
from huit.table.cast import QUIET_MOVES, latest_reaction, reactions
from tests.nodes import having
from tests.positions import dealt
from tests.tab import Tab

DUEL = ("human", "classic")


def at_random(match, chance, most=150):
    while (legal := legal_moves(match.state)) and len(match.rounds[-1].moves) < most:
        match, _ = advance(match, chance.choice(legal))
    return match


def said(match, viewer=0):
    return list(reactions(view_of(match, viewer).history, match.seats))


def twin(match, chance):
    """The same moves from another deal, in which two cards that nobody saw have changed places."""
    log = match.rounds[-1]
    shown = {event.card for event in log.events if event.kind in ("deal", "play")}
    hidden = [card for card in match.rules.cards if card not in shown]
    one = chance.choice([card for card in hidden if card in sum(match.state.hands, ())])
    other = chance.choice([card for card in hidden if card != one])

    def swapped(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    hands, stock = tuple(map(swapped, log.layout.hands)), swapped(log.layout.stock)
    layout = log.layout._replace(hands=hands, stock=stock)
    replayed = match._replace(rounds=(open_log(match.rules, layout),))
    for move in log.moves:
        if move not in legal_moves(replayed.state):
            return None
        replayed, _ = advance(replayed, move)
    return replayed


@pytest.mark.parametrize("preset", PRESETS)
def test_deals_that_differ_only_in_hidden_cards_get_the_same_reactions(preset):
    chance, compared = Random(preset), 0
    for deal in range(60):
        match = at_random(begin(Setup(3, rules=PRESETS[preset]), deal), chance, most=20)
        if other := twin(match, chance):
            assert other.state.hands != match.state.hands
            assert all(said(other, viewer) == said(match) for viewer in range(3))
            compared += bool(said(match))
    assert compared >= 10


@pytest.mark.parametrize("preset", PRESETS)
def test_only_computers_react_and_passing_remarks_keep_apart(preset):
    for deal in range(10):
        found = said(at_random(begin(Setup(4, rules=PRESETS[preset]), deal), Random(deal)))
        assert found
        assert all(it.seat != 0 for it in found)
        for one, later in pairwise(found):
            is_news = later.mood in ("worried", "glad", "sporting")
            assert is_news or later.move - one.move >= QUIET_MOVES


@pytest.mark.parametrize(
    ("events", "by_computer", "by_person"),
    [
        ([Event("take", 0, count=2)], "hit", None),
        ([Event("play", 0, "8S", "H", 3)], "proud", "impressed"),
        ([Event("play", 0, "7S", count=1)], None, "worried"),
        ([Event("play", 0, "7S", count=3)], None, None),
        ([Event("draw", 0)] * 2, None, None),
        ([Event("draw", 0)] * 3, "weary", "encouraging"),
        ([Event("play", 0, "8S", "H"), Event("out", 0)], "glad", "sporting"),
    ],
)
def test_what_a_computer_makes_of_its_move_and_of_a_persons(events, by_computer, by_person):
    for players, mood in ((DUEL[::-1], by_computer), (DUEL, by_person)):
        reaction = latest_reaction(tuple(events), tuple(players))
        assert (reaction and reaction.mood) == mood


def test_a_reaction_is_withdrawn_after_a_few_moves():
    hit, plain = Event("take", 1, count=2), Event("play", 0, "7S", count=4)
    assert latest_reaction((hit, plain, plain._replace(seat=1)), DUEL)
    assert latest_reaction((hit, plain, plain, plain), DUEL), "cards laid together are one move"
    assert not latest_reaction((hit, plain, plain._replace(seat=1), plain), DUEL)


@pytest.mark.parametrize("setting", ["on", "off"])
def test_it_is_drawn_unless_switched_off_and_is_never_said(setting):
    match = dealt(["2D 3C 4C", "KS QS JS"], "5D", rules="american", moves="2D take")
    tab = Tab(match=match, reactions=setting)
    assert len(having(tab.find("seat-1"), data_words="Grumble…")) == (setting == "on")
    assert "Grumble" not in tab.text("table") + tab.text("speech")
