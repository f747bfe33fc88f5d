"""The editor, operated through its controls."""

import json

import pytest
from hypothesis import given, settings

from huit.engine.cards import rank_of
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import Role, Rules
from huit.features.rulebook import draft, saved
from huit.features.rulebook.draft import Draft
from tests.nodes import controls, enter, having, press
from tests.strategies import custom_rules
from tests.tab import Tab


def editing():
    tab = Tab(address="#rules")
    tab.press("Make my own rules")
    return tab


def on_offer(tab):
    return {node.attributes.get("id"): node for _name, node in controls(tab.core.dialogs.draw())}


def set_terms(tab, terms):
    """By whichever of a switch, a list or a row of options each term has, if it is shown."""
    found = on_offer(tab)
    for name, value in terms:
        before, written = tab.store.get(draft.KEY), "none" if value is None else value
        if switch := found.get(f"switch-{name}"):
            if ("checked" in switch.attributes) != value:
                press(switch)
        elif picker := found.get(f"field-{name}"):
            enter(picker, written)
        elif option := found.get(f"{name}-{written}"):
            press(option)
        if name == "subject" or tab.store.get(draft.KEY) != before:  # drawing is what takes time
            found = on_offer(tab)


def build(rules):
    """What the editor holds once these rules are entered, starting from the classic ones."""
    tab = editing()
    tab.enter("Name of these rules", rules.name)
    set_terms(tab, [("deck", rules.deck)])
    for rank in rules.ranks:
        press(on_offer(tab)[f"rank-{rank}"])
        set_terms(tab, rules.role(rank)._asdict().items())
        for card, role in rules.card_roles:
            if rank_of(card) == rank:
                set_terms(tab, [("subject", card), *role._asdict().items()])
        press(on_offer(tab)["rank-done"])
    names = (
        "countdown",
        "call",
        "several",
        *Rules._fields,
    )  # those first, as they bring others out
    set_terms(tab, [(name, getattr(rules, name)) for name in names])
    return draft.kept(tab.store).rules


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_can_be_reached_through_the_controls(name):
    rules = PRESETS[name]._replace(name="Ours")
    assert build(rules) == rules


@settings(max_examples=20)
@given(custom_rules())
def test_the_forms_can_turn_the_classic_rules_into_any_others(rules):
    assert build(rules) == Draft(rules).rules


def test_a_term_that_does_not_apply_is_hidden():
    tab = editing()
    hidden = {"switch-catch", "field-call_penalty", "switch-mixed_stacking"}
    assert not hidden & on_offer(tab).keys()
    tab.press("You must call “Last card!”")
    tab.press("Drawing a card ends the turn")
    assert hidden - on_offer(tab).keys() == {"switch-mixed_stacking"}
    assert "field-draws" not in on_offer(tab)


def test_the_fold_names_the_terms_that_it_hides():
    tab = editing()
    tab.press("switch-penalty_scoring")
    assert tab.text("rare-terms").startswith("More rules lowest score wins")


def test_one_cards_effect_is_added_and_removed():
    tab = editing()
    for name in ("rank-Q", "subject-QS", "action-attack", "Done"):
        tab.press(name)
    assert draft.kept(tab.store).rules.card_roles == (("QS", Role(action="attack", attack=2)),)
    assert having(tab.page, id="rank-QS")
    for name in ("rank-QS", "Like the rest", "Done", "Save"):
        tab.press(name)
    assert saved.saved_sets(tab.store) == [CLASSIC._replace(name="My rules")]
    assert json.loads(tab.store.get("rules/000001"))["version"] == 3


def test_a_countdown_with_jokers_is_refused_and_nothing_is_lost():
    tab = editing()
    for name in ("deck-54", "switch-penalty_scoring", "switch-countdown", "Play"):
        tab.press(name)
    assert "a countdown needs 52 cards" in tab.text("panel-status")
    tab.reload("#rules")
    for name in ("Resume", "switch-countdown", "Play"):
        tab.press(name)
    rules = tab.session.match.rules
    assert (rules.deck, rules.penalty_scoring, rules.role("8").wild) == (54, True, True)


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


def test_turning_the_countdown_off_makes_the_eights_wild_and_says_so():
    tab = Tab(address="#rules")
    for name in ("Countdown", "Adapt", "switch-countdown"):
        tab.press(name)
    assert "the eights are wild" in tab.text("panel-status")
    tab.press("Play")
    rules = tab.session.match.rules
    assert {rank_of(card) for card in rules.cards if rules.role(card).wild} == {"8"}


def test_a_countdown_turned_on_and_off_leaves_other_wilds_as_they_were():
    tab = Tab(address="#rules")
    for name in ("British Black Jack", "Adapt", "switch-countdown", "switch-countdown", "Play"):
        tab.press(name)
    assert tab.session.match.rules == PRESETS["switch"]._replace(name="My rules")


def adapting(preset, *presses):
    tab = Tab(address="#rules")
    for name in (f"rules-preset-{preset}", "Adapt", *presses):
        tab.press(name)
    return tab


@pytest.mark.parametrize(
    ("preset", "presses", "reason"),
    [
        ("makao", ["rank-J", "switch-wild", "Done"], "a wild cannot also demand"),
        ("countdown", ["rank-3", "action-demand", "Done"], "a countdown cannot have a card that"),
        ("makao", ["rank-5", "switch-doubles", "Done"], "no card can double"),
        ("sepp", ["rank-A", "switch-can_finish", "Done"], "cannot draw for finishing"),
        ("sepp", ["rank-A", "switch-doubles", "Done"], "so it cannot double"),
        ("grand-huit", ["deck-52", "switch-countdown"], "cannot make its player draw"),
    ],
)
def test_terms_that_cannot_go_together_are_refused_with_the_reason(preset, presses, reason):
    tab = adapting(preset, *presses, "Play")
    assert reason in tab.text("panel-status")
    assert (saved.saved_sets(tab.store), tab.session.match.rules) == ([], CLASSIC)


def test_runs_go_with_several_cards_and_come_back_with_them():
    tab = adapting("switch", "switch-several")
    assert "switch-runs" not in on_offer(tab)
    assert not draft.kept(tab.store).rules.runs
    tab.reload("#rules")
    for name in ("Resume", "switch-several"):
        tab.press(name)
    assert draft.kept(tab.store).rules.runs


def test_naming_no_suit_goes_with_the_wild_and_the_draft_stays_readable():
    tab = adapting("classic", "rank-8", "switch-names_suit", "switch-wild", "Done")
    assert draft.kept(tab.store).rules.role("8") == Role()
    for name in ("deck-54", "rank-X", "switch-names_suit"):
        tab.press(name)
    assert draft.kept(tab.store).rules.role("X") == Role(wild=True, names_suit=False)


def test_a_countdown_hides_a_wild_that_names_no_suit_and_gives_it_back():
    tab = adapting("classic", "rank-8", "switch-names_suit", "Done", "switch-countdown")
    assert draft.kept(tab.store).rules.role("8") == Role()
    tab.press("switch-countdown")
    assert draft.kept(tab.store).rules.role("8") == Role(wild=True, names_suit=False)
