"""A house rule that the expert was not written for, imitated by having it forget a term."""

from itertools import islice

import pytest

from huit.engine.match import new_match
from huit.engine.presets import CLASSIC, PRESETS
from huit.players.advice import advise
from huit.players.analysis import second_guess
from huit.players.expert import deck
from huit.players.expert.deck import Deck, deck_for
from huit.players.thinking import think
from huit.players.work import finish
from tests.players.tables import to_move
from tests.strategies import random_round


@pytest.mark.parametrize("preset", PRESETS)
def test_it_knows_every_preset(preset):
    assert deck.knows(PRESETS[preset])


@pytest.mark.parametrize(
    ("known", "term"),
    [("ACTIONS", "skip"), ("ROLE_FIELDS", "stacks"), ("RULES_FIELDS", "call"), ("DECKS", 54)],
)
def test_an_unknown_term_is_played_legally_without_the_fast_table(monkeypatch, known, term):
    monkeypatch.setattr(deck, known, tuple(set(getattr(deck, known)) - {term}))
    monkeypatch.setattr(Deck, "__init__", lambda *_: pytest.fail("the fast table was used"))
    deck_for.cache_clear()
    assert deck.knows(CLASSIC)
    opening = new_match(PRESETS["pesten"], ("expert",) * 3, 100, 5)
    for match in islice(random_round(opening, 5), 40):
        if (view := to_move(match)).legal:
            move, reason = finish(advise(view))
            assert move in view.moves
            assert move == finish(think("expert", view))
            assert reason.kind in ("only-move", "best-odds")
            assert finish(second_guess(view, view.legal[-1])) is None
