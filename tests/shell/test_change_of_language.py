"""What is on screen follows a change of language at once."""

import pytest

from tests.positions import dealt
from tests.tab import Tab


def with_a_tip(language):
    return Tab(match=dealt(["7D 9D 2C", "KS QS JS"], "5D"), speed="instant", language=language)


def with_a_hint(language):
    tab = with_a_tip(language)
    tab.press("hint")
    tab.wait()
    return tab


def with_a_refused_card(language):
    tab = with_a_tip(language)
    tab.touch("2C")
    return tab


def with_a_notice(language):
    return Tab(address="?deal=x", language=language)


def with_a_bubble(language):
    match = dealt(["QD 9D 2C", "KS QS JS"], "5D", rules="american", moves="QD")
    return Tab(match=match, language=language)


@pytest.mark.parametrize(
    ("open_in", "hook"),
    [
        (with_a_tip, "aside"),
        (with_a_hint, "advice"),
        (with_a_refused_card, "aside"),
        (with_a_notice, "notice"),
        (with_a_bubble, "chair-4-word"),
        (with_a_bubble, "table"),
        (with_a_bubble, "toolbar"),
        (with_a_bubble, "scoreboard"),
    ],
)
def test_it_reads_as_if_the_page_had_opened_in_that_language(open_in, hook):
    french = open_in("fr").text(hook)
    tab = open_in("en")
    assert tab.text(hook) != french
    tab.choose_in_menu("Settings")
    tab.press("Français")
    assert tab.text(hook) == french
