"""The figures as the dialog gives them."""

import datetime as dt
from itertools import count

from dom import to_text
from huit.engine.presets import PRESETS
from huit.play.setup import Setup, begin
from tests.fakes import FakeStorage, FakeTimer
from tests.features.devices import Device
from tests.features.household.family import LEA, TOM, duel
from tests.nodes import controls, elements, of_class, press
from tests.positions import dealt, finished, lost, one_move_on, single, won


def dialog(device):
    device.platform.calendar.day = dt.date(2024, 3, 9)
    device.game.features.statistics()
    return device.find("panel-body")


def test_the_empty_dialog_invites_play_and_hides_the_eights_of_the_round_in_progress():
    text = to_text(dialog(Device().play(dealt(["7D 2C", "8S 8H"], "5D", moves="7D"))))
    assert "Finish a match" in text
    assert "fair" not in text


def test_the_dialog_in_french():
    phone = Device().play(
        won("a", started="2024-03-01T12:00", deal=4217),
        lost("b", started="2024-03-08T12:00"),
        one_move_on(single(1)),
        finished(begin(Setup(3, None, "easy", PRESETS["maumau"]), 5)),
    )
    phone.settings.update({"language": "fr"})
    content = dialog(phone)
    text = " ".join(to_text(content).split())
    for wanted in ("Abandons1", "Facile", "3 joueurs", "Mau-Mau", "1er mars", "Hier", "n° 4217"):
        assert wanted in text
    assert len(list(controls(of_class(content, "recent")))) == 3


def test_eights_go_by_place_over_all_matches_and_by_character_in_this_one():
    match = dealt(["7D", "KS", "QS"], "5D", moves="7D", target=None)
    phone = Device().play(match._replace(seats=("easy", "human", "expert")))
    phone.settings.update({"name-0": "Zoé"})
    tables = of_class(dialog(phone), "eights")
    names = [list(map(to_text, elements(it, "bdi"))) for it in tables]
    assert names == [["Zoé", "On the left", "On the right"], ["Zoé", "Sage", "Pip"]]


def test_a_table_of_mixed_levels_is_shown_as_such():
    match = dealt(["7D", "KS", "QS"], "5D", moves="7D", target=None)
    phone = Device().play(match._replace(seats=("human", "easy", "expert")))
    for content in (dialog(phone), phone.find("scoreboard")):
        text = to_text(content).lower()
        assert "mixed" in text
        assert "expert" not in text


def test_the_deal_of_several_people_is_told_only_once_their_match_is_over():
    under_way = duel("one", LEA, TOM, moves="")._replace(deal=4217)
    phone = Device().play(won("a"), under_way)
    assert "4217" not in to_text(dialog(phone))
    assert "4217" in to_text(dialog(phone.play(finished(under_way))))


def test_a_recent_match_leads_to_its_review():
    phone = Device().play(won("a"), single(1))
    ((_name, row),) = controls(of_class(dialog(phone), "recent"))
    press(row)
    phone.press("Next move")
    assert phone.text("review-speech") == "You play the 7 of diamonds."


def test_damaged_statistics_can_be_downloaded_and_their_warning_hidden():
    phone = Device(FakeStorage(**{"statistics/ledger": "{damaged"}), address="#statistics")
    phone.press("Download them")
    assert list(phone.platform.outbox.files.values()) == ["{damaged"]
    phone.press("Hide this message")
    assert "damaged" not in phone.text("panel-body")


def test_a_history_that_is_slow_to_read_shows_its_progress_and_then_the_figures(monkeypatch):
    phone = Device().play(won("a"), lost("b"))
    at_once = to_text(dialog(phone))
    phone.core.dialogs.close()
    ticks = count()
    monkeypatch.setattr(FakeTimer, "now", lambda _timer: next(ticks))
    assert elements(dialog(phone), "progress")
    assert phone.dialog == "waiting"
    phone.wait(1000)
    assert (phone.core.dialogs.depth, to_text(phone.find("panel-body"))) == (1, at_once)
