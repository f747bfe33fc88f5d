"""Whatever the engine can do has one entry that shows it: nothing falls through."""

from typing import get_args

import pytest

from huit.engine.events import Event, EventKind
from huit.engine.legal import Obstacle
from huit.engine.presets import PRESETS
from huit.engine.rules import Action, Role, Rules
from huit.engine.scoring import SCORINGS
from huit.kit.house_rules.card_terms import ACTION_ENTRIES, CARD_TERMS, marks_of
from huit.kit.house_rules.game_terms import GAME_TERMS, TERMS
from huit.kit.house_rules.origins import REPLACED, origins
from huit.kit.house_rules.scorings import words_of
from huit.table.narration import EVERY_TELLING, narrate
from tests.nodes import plain
from tools.project import ROOT

ENTRIES = [*ACTION_ENTRIES.values(), *TERMS]
OF_EVERY_GAME = ["deal", "play", "draw", "receive", "reshuffle", "pass", "out", "blocked"]


def test_every_action_has_an_entry():
    assert set(ACTION_ENTRIES) == set(get_args(Action))


def test_every_term_of_a_card_has_an_entry():
    assert set(CARD_TERMS) == set(Role._fields)


def test_every_term_of_the_game_has_an_entry():
    assert set(GAME_TERMS) == set(Rules._fields) - {"roles", "card_roles", "name"}


def test_every_preset_has_an_origin_and_a_variant_follows_its_parent():
    listed = origins()
    assert set(listed) == set(PRESETS) - set(REPLACED)
    for before, origin in zip([None, *listed], listed.values(), strict=False):
        if origin.parent:
            assert (origin.parent, origin.country) == (before, listed[before].country)


def test_every_event_is_told_by_one_entry_or_by_the_table():
    told = [kind for entry in ENTRIES for kind in entry.tellings]
    assert sorted(told + OF_EVERY_GAME) == sorted(get_args(EventKind)) == sorted(EVERY_TELLING)


def test_every_obstacle_but_a_plain_mismatch_is_explained_by_one_entry():
    explained = [cause for entry in TERMS for cause in entry.refusals]
    assert sorted([*explained, "mismatch"]) == sorted(get_args(Obstacle))


@pytest.mark.parametrize("you", [0, 1])
def test_each_event_has_a_sentence_of_its_own(you):
    kinds = get_args(EventKind)
    sentences = {plain(narrate((Event(kind, 0, "7D", "H", 2, "5"),), "AB", you)) for kind in kinds}
    assert len(sentences - {""}) == len(kinds)


def test_each_effect_has_its_own_mark_in_the_sprite():
    sprite = (ROOT / "static/art/symbols.svg").read_text(encoding="utf-8")
    effects = [
        Role(wild=True),
        Role(wild=True, names_suit=False),
        Role(doubles=True),
        Role(finish_draws=1),
        *(Role(action=action) for action in get_args(Action)),
    ]
    symbols = {mark.symbol for role in effects for mark in marks_of(role)}
    assert len(symbols) == len(effects)
    assert not [symbol for symbol in symbols if f' id="mark-{symbol}"' not in sprite]


def test_every_way_of_scoring_has_words_of_its_own():
    assert [words_of(scoring).name for scoring in SCORINGS.values()] == list(SCORINGS)


def test_no_two_tips_share_a_key_or_a_place_in_the_order():
    tips = [term.tip for term in TERMS if term.tip]
    assert len({tip.key for tip in tips}) == len({tip.order for tip in tips}) == len(tips)
