"""The matches put aside."""

import datetime as dt
import json

import pytest

from huit.engine.presets import CLASSIC
from huit.engine.record import read_record, write_record
from huit.engine.rules_format import rules_to_data
from huit.play.setup import Setup, begin
from tests import nodes
from tests.fakes import FakeStorage
from tests.positions import one_move_on, single, tagged
from tests.tab import Tab


def with_on_the_shelf(match, **settings):
    tab = Tab(match=match, **settings)
    tab.platform.calendar.day = dt.date(2024, 3, 9)
    tab.press("new-match")
    tab.game.features.put_aside()
    return tab


@pytest.mark.parametrize(
    ("tags", "kind"),
    [
        ({}, "Partie"),
        ({"challenge": {"version": 1}}, "Défi"),
        ({"daily": "2024-03-01"}, "Donne du jour"),
    ],
)
def test_a_match_put_aside_shows_its_kind_date_length_and_level(tags, kind):
    match = tagged(begin(Setup(target=200, level="easy")), **tags)._replace(
        started="2024-03-01T12:00"
    )
    tab = with_on_the_shelf(one_move_on(match), language="fr")
    assert f"{kind} · 1er mars, 12 h 00 200 points · niveau facile" in tab.text("panel-body")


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


def shelved(texts, **storage):
    names = {f"replaced/{n:06}": text for n, text in enumerate(texts, start=1)}
    tab = Tab(FakeStorage(**names, **storage), speed="instant")
    tab.choose_in_menu("Matches put aside")
    return tab


def twins(count):
    match = one_move_on(begin(Setup(), 1))
    return [write_record(match._replace(id=str(n))) for n in range(count)]


def rows(tab):
    return list(nodes.elements(tab.find("panel-body"), "li"))


def test_saved_sets_of_one_name_are_told_apart_as_in_the_list_of_rules():
    first, second, unsaved = (CLASSIC._replace(hand=hand, name="Ours") for hand in (3, 4, 5))
    sets = {f"rules/{n:06}": json.dumps(rules_to_data(it)) for n, it in enumerate([first, second])}
    matches = (one_move_on(begin(Setup(rules=it), 1)) for it in (first, second, unsaved))
    tab = shelved(map(write_record, matches), **sets)
    names = [nodes.plain(it) for row in rows(tab) for it in nodes.elements(row, "bdi")]
    assert names == ["Ours", "Ours 2", "Ours"]


def test_no_two_rows_read_the_same_however_long_the_list():
    tab = shelved([*twins(23), "{broken", "{damaged"])
    assert len(rows(tab)) == 10
    tab.press("Show more")
    tab.press("Show more")
    assert len({nodes.plain(row) for row in rows(tab)}) == 25
    assert "Show more" not in tab.text("panel-body")


@pytest.mark.parametrize("name", ["replaced/000001", "unreadable/000001"])
@pytest.mark.parametrize("text", [*twins(1), "{broken"], ids=["match", "damaged"])
def test_deleting_lasts_unless_it_is_undone(name, text):
    tab = Tab(FakeStorage(**{name: text}))
    tab.choose_in_menu("Matches put aside")
    tab.press("Delete")
    assert name not in tab.stored
    tab.press("Undo")
    assert tab.stored[name] == text
    tab.press("Delete")
    tab.reload()
    assert text not in tab.stored.values()


def test_each_of_several_deletions_is_undone_on_its_own():
    first, _second, third = texts = twins(3)
    tab = shelved(texts)
    for n in (1, 2):
        tab.press("Delete", rows(tab)[n])
    tab.press("Undo", rows(tab)[2])
    assert [text for text in texts if text in tab.stored.values()] == [first, third]


def test_a_deleted_match_is_no_longer_offered_back():
    tab = with_on_the_shelf(one_move_on(single(1)))
    tab.press("Delete")
    assert not tab.notices


def test_deleting_makes_room_for_what_could_not_be_saved():
    match = one_move_on(begin(Setup(), 2))
    tab = shelved([*twins(1), "x" * 2000], game=write_record(match))
    tab.press("Close")
    tab.storage.room = tab.storage.used
    tab.press("new-match")
    assert (read_record(tab.saved), "storage" in tab.notices) == (match, True)
    tab.choose_in_menu("Matches put aside")
    tab.press("Delete", rows(tab)[1])
    assert "storage" not in tab.notices
    assert read_record(tab.saved) == tab.session.match
    assert write_record(match) in tab.stored.values()
