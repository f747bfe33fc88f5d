"""The menu is short, and leads everywhere."""

import pytest

from tests.fakes import FakeStorage
from tests.menu import SUBMENUS
from tests.nodes import elements, having, plain
from tests.positions import dealt
from tests.tab import Tab


@pytest.fixture
def fullest():
    tab = Tab(FakeStorage(**{"unreadable/1": "{"}), dealt(["7D", "8S"], "5D", moves="7D"))
    tab.platform.is_apple_app = True
    tab.game.installation.hear("installable")
    return tab


def test_it_never_has_more_than_eight_entries(tab, fullest):
    for each in (tab, fullest):
        each.press("menu")
        buttons = [it.attributes.get("id") for it in elements(each.find("panel"), "button")]
        buttons.remove("panel-close")
        assert len(buttons) == 8


@pytest.mark.parametrize("label", [it for it in SUBMENUS if it.isascii()])
def test_the_rest_is_one_step_down(fullest, label):
    fullest.choose_in_menu(label)
    assert not (fullest.dialog or "").startswith("menu")


def test_a_step_down_has_a_way_back(tab):
    tab.choose_in_menu("More")
    tab.press("Menu")
    assert tab.dialog == "menu"


def test_it_names_each_language_in_its_own_words(tab):
    tab.press("menu")
    assert plain(having(tab.find("panel"), lang="fr")) == "Français"
