"""Each term's control sets it, and each value that it offers reads differently in the help."""

import pytest

from dom import to_text
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import Role, roles
from huit.kit.house_rules.card_terms import ACTION_ENTRIES, CARD_TERMS
from huit.kit.house_rules.game_terms import GAME_TERMS
from huit.kit.rule_guide import guide
from huit.kit.widgets import Field
from tests.nodes import controls, elements, enter, press


def values_offered(draw, name, value):
    """What operating a control in every way sets its term to."""
    chosen = []
    for _name, node in controls(draw(Field(name, value, chosen.append))):
        for option in elements(node, "option"):
            enter(node, option.attributes["value"])
        if node.tag == "input":
            press(node)
    return set(chosen)


def with_king(role):
    return CLASSIC._replace(roles=roles({"8": Role(wild=True), "K": role}))


def count_helps(rule_sets):
    return len({to_text(guide(rules, "h4").values()) for rules in rule_sets})


@pytest.mark.parametrize("name", GAME_TERMS)
def test_a_term_of_the_game(name):
    rules = PRESETS["pesten"]._replace(several=True)
    assert GAME_TERMS[name].applies(rules)
    present = getattr(rules, name)
    values = values_offered(GAME_TERMS[name].control, name, present) | {present}
    assert count_helps(rules._replace(**{name: value}) for value in values) == len(values) > 1


@pytest.mark.parametrize("name", CARD_TERMS)
def test_a_term_of_a_card(name):
    term = CARD_TERMS[name]
    role = (
        Role(action=term.part_of, **ACTION_ENTRIES[term.part_of].first_terms)
        if term.part_of
        else Role(wild=name == "names_suit", points=3)
    )
    present = getattr(role, name)
    values = values_offered(lambda field: term.control(field, with_king(role), "K"), name, present)
    rule_sets = [with_king(role._replace(**{name: value})) for value in values | {present}]
    # The usual worth and the same figure chosen by hand are one rule.
    distinct = {(r.role("K")._replace(points=r.points("K"))) for r in rule_sets}
    assert count_helps(rule_sets) == len(distinct) > 1
