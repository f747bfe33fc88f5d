"""A house rule that the expert was not written for, imitated by having it forget a term."""

from itertools import islice

import pytest

from huit.engine.match import new_match
from huit.engine.presets import CLASSIC, PRESETS
from huit.players import classic, thinking
from huit.players.advice import advise
from huit.players.analysis import gap, second_guess
from huit.players.expert.deck import Deck, deck_for
from huit.players.thinking import has_expert, think
from huit.players.work import finish
from tests.players.tables import to_move
from tests.strategies import random_round


@pytest.mark.parametrize("preset", PRESETS)
def test_it_knows_the_earlier_presets_at_small_tables(preset):
    sizes = [players for players in range(2, 9) if has_expert(PRESETS[preset], players)]
    assert sizes == ([] if preset in ("grand-huit", "makao", "switch", "sepp") else [2, 3, 4])


@pytest.mark.parametrize(("preset", "players"), [("classic", 5), ("makao", 2), ("switch", 8)])
def test_elsewhere_a_hint_is_the_classic_players_and_nothing_is_judged(preset, players):
    opening = new_match(PRESETS[preset], ("classic",) * players, None, 5)
    for match in islice(random_round(opening, 5), 30):
        if (view := to_move(match)).legal:
            advice = finish(advise(view))
            assert (advice.move, advice.is_expert) == (classic.choose(view), False)
            assert advice.reason.kind != "close-call"
            assert finish(gap(view, view.legal[-1])) is None


@pytest.mark.parametrize(
    ("known", "term"),
    [("ACTIONS", "skip"), ("ROLE_FIELDS", "stacks"), ("RULES_FIELDS", "call"), ("DECKS", 54)],
)
def test_an_unknown_term_is_played_legally_without_the_fast_table(
    request, monkeypatch, known, term
):
    monkeypatch.setattr(thinking, known, tuple(set(getattr(thinking, known)) - {term}))
    monkeypatch.setattr(Deck, "__init__", lambda *_: pytest.fail("the fast table was used"))
    deck_for.cache_clear()
    has_expert.cache_clear()
    request.addfinalizer(has_expert.cache_clear)
    assert has_expert(CLASSIC, 3)
    opening = new_match(PRESETS["pesten"], ("expert",) * 3, 100, 5)
    for match in islice(random_round(opening, 5), 40):
        if (view := to_move(match)).legal:
            move, _reason, is_expert = finish(advise(view))
            assert move in view.moves
            assert move == finish(think("expert", view))
            assert not is_expert
            assert finish(second_guess(view, view.legal[-1])) is None
