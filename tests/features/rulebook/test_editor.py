"""The editor, operated through its controls."""

from hypothesis import given, settings

from huit.engine.cards import JOKER
from huit.engine.presets import CLASSIC
from huit.engine.rules import Role, Rules
from huit.features.rulebook import draft, saved
from tests.nodes import controls, enter, press
from tests.strategies import custom_rules
from tests.tab import Tab


def editing():
    tab = Tab(address="#rules")
    tab.press("Make my own rules")
    return tab


def set_term(tab, name, value):
    """Whichever of a switch, a list or a row of options the term has."""
    found = {node.attributes.get("id"): node for _name, node in controls(tab.core.dialogs.draw())}
    written = "none" if value is None else value
    if switch := found.get(f"switch-{name}"):
        if ("checked" in switch.attributes) != value:
            press(switch)
    elif picker := found.get(f"field-{name}"):
        enter(picker, written)
    else:
        press(found[f"{name}-{written}"])


def terms_on_offer(rank, role):
    absent = {"wild"} if rank == JOKER else set()
    absent |= set() if role.action == "attack" else {"attack", "stacks", "wild_cancels"}
    return [name for name in Role._fields if name not in absent]


@settings(max_examples=30)
@given(custom_rules())
def test_the_forms_can_turn_the_classic_rules_into_any_others(rules):
    tab = editing()
    tab.enter("Name of these rules", rules.name)
    for name in Rules._fields:
        if name not in ("roles", "name"):
            set_term(tab, name, getattr(rules, name))
    for rank in rules.ranks:
        tab.press(f"rank-{rank}")
        for name in terms_on_offer(rank, rules.role(rank)):
            set_term(tab, name, getattr(rules.role(rank), name))
        tab.press("Done")
    assert draft.kept(tab.store).rules == rules


def test_a_draft_on_which_nobody_can_go_out_is_refused():
    tab = editing()
    for rank in CLASSIC.ranks:
        assert tab.text("panel-status") == ""
        tab.press(f"rank-{rank}")
        tab.press("You may finish on this card")
        tab.press("Done")
    for way_out in ("Save", "Play"):
        tab.press(way_out)
        assert "cannot be played: no card may be played last" in tab.text("panel-status")
    assert (saved.saved_sets(tab.store), tab.session.match.rules) == ([], CLASSIC)


def test_a_draft_outlasts_the_visit_and_is_played():
    tab = editing()
    tab.enter("Cards dealt to each player", 4)
    tab.reload("#rules")
    tab.press("Resume")
    tab.press("Play")
    ours = CLASSIC._replace(hand=4, name="My rules")
    assert (tab.session.match.rules, saved.saved_sets(tab.store)) == (ours, [ours])
