"""The list of rule sets and the editor's forms."""

from hypothesis import given, settings

from huit.app.markup import Node, h, to_html, to_text
from huit.app.panels import rule_editor
from huit.app.panels.rule_sheet import rule_sheet
from huit.app.panels.rules import play_label, rule_list, table_limit
from huit.app.rule_draft import Draft
from huit.app.setup import Setup, seats_dealt
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.refusal import Refusal
from tests.strategies import custom_rules

OURS = CLASSIC._replace(name="<b>Ours</b>", hand=6)
BIG_HANDS = CLASSIC._replace(deck=32, hand=8)


def elements(content, *tags):
    for node in h("div", content).children:
        if isinstance(node, Node):
            if node.tag in tags:
                yield node
            yield from elements(node.children, *tags)


def terms_shown(form):
    """Each control's name, and the term that it is set to."""
    shown = {}
    for control in elements(form, "input", "select"):
        given = control.attributes
        if given.get("type") == "checkbox":
            shown[given["name"]] = "checked" in given
        for option in (control, *elements(control.children, "option")):
            if {"checked", "selected"} & set(option.attributes) and "value" in option.attributes:
                shown[given["name"]] = rule_editor.read_control(option.attributes["value"])
    return shown


def names_listed(content):
    return [to_text(row.children[0]) for row in elements(content, "li")]


def test_the_list_has_saved_sets_then_presets_and_marks_the_one_in_force():
    content = rule_list(Setup(rules=PRESETS["maumau"]), [OURS], [], [])
    presets = ["Classic", "American", "French style", "Family", "Mau-Mau", "Pesten"]
    assert names_listed(content) == [OURS.name, *presets]
    (marked,) = [row for row in elements(content, "li") if "aria-current" in row.attributes]
    for said in ("Mau-Mau", "In force", "7: Attack\xa0+2.", "32 cards", "no wild on a wild"):
        assert said in to_text(marked)
    assert "<b>" not in to_html(content)


def test_sets_that_are_in_force_or_received_are_listed_once_even_unsaved():
    assert names_listed(rule_list(Setup(rules=OURS), [], [OURS], [])).count(OURS.name) == 1
    assert names_listed(rule_list(Setup(rules=OURS), [OURS], [OURS], [])).count(OURS.name) == 1


def test_the_list_owns_up_to_a_set_that_it_cannot_open():
    content = rule_list(Setup(), [], [], [Refusal("it is empty")])
    assert "cannot be opened: it is empty" in to_text(content)


def test_a_table_too_large_shrinks_and_the_button_says_so():
    assert [seats_dealt(BIG_HANDS, wanted) for wanted in (2, 3, 4)] == [2, 3, 3]
    assert (play_label(BIG_HANDS, 3), play_label(BIG_HANDS, 4)) == ("Play", "Play with 3")
    assert "For 3 players at most: 32 cards are too few" in to_text(table_limit(BIG_HANDS))
    assert table_limit(CLASSIC) is None


def test_a_sheet_offers_what_suits_its_set():
    def tools(rules, is_saved):
        sheet = rule_sheet(rules, is_saved=is_saved, is_received=False)
        return [to_text(button) for button in elements(sheet, "button")]

    assert tools(CLASSIC, False) == ["Adapt", "Share"]
    assert tools(OURS, False) == ["Save", "Adapt", "Share"]
    assert tools(OURS, True) == ["Edit", "Share", "Copy", "Delete"]


def test_a_draft_on_which_nobody_can_go_out_is_refused():
    draft = Draft(CLASSIC)
    for rank in CLASSIC.ranks:
        assert rule_editor.verdict(draft) is None
        draft = draft.with_role(rank, can_finish=False)
    assert "cannot be played: no card may be played last" in to_text(rule_editor.verdict(draft))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(custom_rules())
def test_the_forms_can_turn_the_classic_rules_into_any_others(rules):
    draft = Draft(CLASSIC).named(rules.name).with_terms(**terms_shown(rule_editor.game_form(rules)))
    for rank in rules.ranks:
        for name, value in terms_shown(rule_editor.rank_form(rules, rank)).items():
            draft = draft.with_role(rank, **{name: value})
    assert draft.rules == rules
