"""The matches put aside."""

import datetime as dt

import pytest

from huit.play.setup import Setup, begin
from tests.fakes import FakeStorage
from tests.positions import one_move_on, single
from tests.tab import Tab


def with_on_the_shelf(match, **settings):
    tab = Tab(match=match, **settings)
    tab.platform.calendar.day = dt.date(2024, 3, 9)
    tab.press("new-match")
    tab.game.features.shelf()
    return tab


@pytest.mark.parametrize(
    ("tags", "kind"),
    [({}, "Partie"), ({"challenge": {}}, "Défi"), ({"daily": "2024-03-01"}, "Donne du jour")],
)
def test_a_match_put_aside_shows_its_kind_date_length_and_level(tags, kind):
    match = begin(Setup(target=200, level="easy"))._replace(started="2024-03-01T12:00", extra=tags)
    tab = with_on_the_shelf(one_move_on(match), language="fr")
    assert f"{kind} · 1er mars 200 points · niveau facile" in tab.text("panel-body")


def test_a_table_of_mixed_levels_is_shown_as_such():
    match = one_move_on(begin(Setup(3), 1))._replace(seats=("human", "easy", "expert"))
    text = with_on_the_shelf(match).text("panel-body").lower()
    assert "mixed" in text
    assert "expert" not in text


def test_a_match_is_taken_back():
    match = one_move_on(single(1))
    tab = with_on_the_shelf(match)
    tab.press("Resume")
    assert (tab.dialog, tab.session.match) == (None, match)


def test_an_unreadable_save_is_downloaded_as_it_was():
    tab = Tab(FakeStorage(game="{broken"))
    tab.choose_in_menu("Matches put aside")
    tab.press("Download it")
    assert list(tab.platform.outbox.files.values()) == ["{broken"]
