"""The help is written from the rules in force."""

import pytest
from hypothesis import given, settings

from dom import to_html, to_text
from huit.engine.length import Rounds, Wins
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.rules import PLAIN, Role, Rules, roles
from huit.features.help.text import classic_help, help_text
from huit.kit.language import set_language
from huit.locale import LANGUAGES
from tests.strategies import custom_rules
from tests.tab import Tab

any_rules = settings(max_examples=80)


def text_of(rules, target=100):
    return to_text(help_text(rules, target))


def test_the_classic_help_covers_the_game_and_nothing_else():
    text = to_text(classic_help())
    for said in ("How to play", "Controls", "up to 3 cards", "at most 50 times", "is blocked"):
        assert said in text
    assert "reach 100 points" in text
    assert "It never sees your hand" in text
    assert "Two to eight people can share this device" in text
    assert "attack" not in text


def test_the_classic_help_is_light_and_can_be_in_the_page_twice():
    html = to_html(classic_help())
    assert " id=" not in html
    assert html.count("<") - html.count("</") < 300


def test_the_target_is_the_matchs():
    assert "reach 500 points" in text_of(CLASSIC, 500)
    assert "single round" in text_of(CLASSIC, None)


@pytest.mark.parametrize(
    ("preset", "target", "said", "unsaid"),
    [
        ("classic", Wins(3), "first to win 3 rounds", "first to reach"),
        ("maumau-club", 100, "reached 100 points, the lowest score wins", "scores the others"),
        ("maumau-club", Wins(2), "the points decide nothing", "lowest score"),
        ("classic", Rounds(5), "After 5 rounds, the highest score wins", "single round"),
        ("grand-huit", Rounds(3), "After 3 rounds, the lowest score wins", "500"),
        ("makao", Rounds(5), "a point for every player who finishes after", "wins you the round"),
        ("makao", 10, "alone in the lead", "first to reach"),
        ("sepp", 100, "first player from the dealer’s right", "dealer’s left"),
        ("countdown", 100, "a single round", "100 points"),
        ("countdown", None, "The lowest count wins", "wins you the round"),
    ],
)
def test_how_the_match_is_won_follows_the_rules(preset, target, said, unsaid):
    text = text_of(PRESETS[preset], target)
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize(
    ("preset", "control"),
    [
        ("blackjack", "“Lay”"),
        ("prsi", "“Wait”"),
        ("pesten-plus", "called or not"),
        ("makao", "one of the ranks"),
        ("makao", "Once you are out"),
    ],
)
def test_a_control_is_explained_only_where_the_rules_have_it(preset, control):
    assert control in text_of(PRESETS[preset])
    assert control not in text_of(PRESETS["pesten"])


def test_no_preset_from_elsewhere_passes_for_an_official_rule():
    silent = [name for name, rules in PRESETS.items() if "not an official" not in text_of(rules)]
    assert silent == ["classic"]
    assert "official" not in text_of(PRESETS["prsi"]._replace(name="Ours"))


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_is_explained_in_french(name):
    set_language("fr")
    text = text_of(PRESETS[name])
    assert "Comment jouer" in text
    assert "Commandes" in text
    assert " the " not in text


@any_rules
@given(custom_rules())
def test_no_placeholder_is_left_and_no_name_becomes_markup(rules):
    for language in reversed(LANGUAGES):
        set_language(language)
        html = to_html(help_text(rules, 100))
        assert "{" not in html
        assert "<b>" not in html


def test_rules_with_no_special_card_mention_none():
    text = text_of(Rules(roles({})))
    assert "pecial card" not in text
    assert "Choose a suit" not in text


def test_rules_with_hardly_a_plain_card_say_that_a_special_one_may_start():
    every_skip = dict.fromkeys(CLASSIC.ranks, Role(action="skip"))
    assert "only if no other is left" in text_of(Rules(roles(every_skip | {"5": PLAIN})))
    assert "never a special card" in text_of(CLASSIC)


def test_a_card_that_only_doubles_is_not_said_never_to_start():
    rules = Rules(roles({"8": Role(wild=True), "K": Role(doubles=True)}))
    assert "never a special card" not in text_of(rules)


def test_the_dialog_explains_the_match_on_the_table():
    tab = Tab(address="?deal=1&rules=maumau&match=200")
    tab.press("Help")
    for said in ("Rules in force: Mau-Mau", "reach 200 points", "32 cards"):
        assert said in tab.text("panel-body")
    tab.press("Close")
    assert tab.dialog is None
