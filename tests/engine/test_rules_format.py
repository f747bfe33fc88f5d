"""Every term of a rule set is written and read back, including any that is added later."""

import json

import pytest

from huit.engine.presets import CLASSIC
from huit.engine.rules import ACTIONS, PLAIN, Role, Rules, card_roles, roles
from huit.engine.rules_format import rules_from_data, rules_to_data, unknown_terms

ATTACK = Role(action="attack", attack=3)

# For each field, a sample in which it is not at its default.
ROLES = {
    "wild": Role(wild=True),
    "action": ATTACK,
    "attack": ATTACK,
    "stacks": ATTACK._replace(stacks=True),
    "wild_cancels": ATTACK._replace(wild_cancels=True),
    "can_finish": Role(can_finish=False),
    "points": Role(points=7),
    "passed_on": Role(action="skip", passed_on=True),
    "doubles": Role(doubles=True),
    "names_suit": Role(wild=True, names_suit=False),
    "finish_draws": Role(finish_draws=2),
}
VALUES = {
    "roles": roles({}),
    "deck": 32,
    "hand": 4,
    "draws": None,
    "free_draw": True,
    "call": True,
    "wild_on_wild": False,
    "name": "Chez Mémé",
    "card_roles": card_roles({"QS": ATTACK, "8H": PLAIN}),
    "mixed_stacking": True,
    "draw_ends_turn": True,
    "play_after_penalty": True,
    "several": True,
    "call_penalty": 5,
    "catch": True,
    "penalty_scoring": True,
    "countdown": True,
    "two_packs": True,
    "runs": True,
    "skips_add_up": True,
    "starter_counts": True,
    "anticlockwise": True,
    "playing_on": True,
    "usual_points": 500,
}
NEEDS = {
    "call_penalty": {"call": True},
    "catch": {"call": True},
    "countdown": {"roles": roles({})},
    "runs": {"several": True},
}


def assert_survives(rules):
    data = json.loads(json.dumps(rules_to_data(rules)))
    assert (rules_from_data(data), unknown_terms(data)) == (rules, ())


@pytest.mark.parametrize("field", Rules._fields)
def test_each_term_of_the_game_survives(field):
    assert VALUES[field] != getattr(CLASSIC, field)
    assert_survives(CLASSIC._replace(**{field: VALUES[field]}, **NEEDS.get(field, {})))


@pytest.mark.parametrize("field", Role._fields)
def test_each_term_of_a_rank_survives(field):
    assert getattr(ROLES[field], field) != getattr(PLAIN, field)
    assert_survives(Rules(roles({"K": ROLES[field]})))


@pytest.mark.parametrize("action", ACTIONS)
def test_each_action_survives(action):
    assert_survives(Rules(roles({"K": ATTACK if action == "attack" else Role(action=action)})))
