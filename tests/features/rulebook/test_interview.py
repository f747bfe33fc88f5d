"""“As we play at home”, operated through its dialogs."""

import pytest

from huit.engine.presets import CLASSIC, PRESETS
from huit.features.rulebook import draft, saved
from tests.nodes import controls
from tests.tab import Tab


def asking(**settings):
    tab = Tab(address="#rules", **settings)
    tab.press("home-rules")
    return tab


def answers(tab):
    return [name for name, _node in controls(tab.find("home-answers"))]


def shrug(tab):
    while tab.dialog == "home-question":
        tab.press("home-unknown")


def with_an_ace_that_deals_three(tab):
    assert tab.text("panel-title") == "At home, what does the ace do?"
    tab.press("Something else")
    tab.press(next(it for it in answers(tab) if "takes 3" in it))
    shrug(tab)


@pytest.mark.parametrize(
    ("language", "play", "preset"), [("fr", "Jouer", "french"), ("en", "Play", "classic")]
)
def test_knowing_nothing_deals_the_game_of_ones_country_and_saves_nothing(language, play, preset):
    tab = asking(language=language)
    shrug(tab)
    tab.press(play)
    assert (tab.dialog, tab.session.match.rules) == (None, PRESETS[preset])
    assert saved.saved_sets(tab.store) == []


def test_a_change_is_shown_then_played_and_saved_once():
    tab = Tab()
    for _time in range(2):
        tab.game.features.home_rules()
        with_an_ace_that_deals_three(tab)
        assert "takes 3 cards. Before: Nothing" in " ".join(tab.text("panel-body").split())
        tab.press("Play")
        assert (tab.dialog, tab.session.match.rules.role("A").attack) == (None, 3)
        assert saved.saved_sets(tab.store) == [tab.session.match.rules]


def test_back_goes_back_one_question_and_the_cross_leaves_them_all():
    tab = asking()
    first = answers(tab)
    tab.press(first[0])
    second = tab.text("panel-title")
    tab.press("home-unknown")
    tab.core.dialogs.back()
    assert tab.text("panel-title") == second
    tab.press("Back")
    assert answers(tab) == first
    shrug(tab)
    tab.press("panel-close")
    assert (tab.dialog, tab.session.match.rules) == ("rules", CLASSIC)


def test_a_change_of_language_keeps_the_answers():
    tab = asking()
    with_an_ace_that_deals_three(tab)
    tab.settings.update({"language": "fr"})
    assert "Le suivant prend 3" in tab.text("panel-body")
    tab.press("Jouer")
    assert tab.session.match.rules.role("A").attack == 3


def test_the_rules_found_can_be_edited_and_saving_them_ends_the_questions():
    tab = asking()
    with_an_ace_that_deals_three(tab)
    for name in ("Edit", "switch-free_draw"):
        tab.press(name)
    edited = draft.kept(tab.store).rules
    assert (edited.role("A").attack, edited.free_draw) == (3, True)
    tab.press("Save")
    assert (tab.dialog, tab.core.dialogs.depth) == ("rule-sheet", 2)
    assert saved.saved_sets(tab.store) == [edited]


def test_the_result_owns_up_to_an_answer_that_was_not_on_offer():
    tab = asking()
    for name in ("Something else", "None of these"):
        tab.press(name)
    shrug(tab)
    assert "Ace: none of the answers suited you" in tab.text("panel-body")


def test_the_welcome_leads_to_the_questions_and_they_to_the_list():
    tab = Tab()
    tab.press("welcome-home")
    assert tab.dialog == "home-question"
    tab.press("All rules")
    assert (tab.dialog, tab.core.dialogs.depth) == ("rules", 1)
