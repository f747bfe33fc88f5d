"""The figures as the dialog gives them."""

import datetime as dt

import pytest

from huit.app.i18n import set_language
from huit.app.markup import to_html, to_text
from huit.app.panels.scoreboard import scoreboard
from huit.app.panels.shelf import shelf
from huit.app.panels.statistics.dialog import statistics
from huit.app.panels.statistics.figures import decimal, percentage
from huit.app.setup import Setup, begin
from huit.app.statistics.eights import Share, shares
from huit.app.statistics.periods import over_time
from huit.app.statistics.result import result_of
from huit.app.statistics.tally import with_results
from huit.engine.presets import CLASSIC, PRESETS
from huit.engine.shuffle import deal_layout
from tests.positions import dealt, finished
from tests.statistics.devices import Device, lost, one_move_on, single, won


def dialog(device):
    return statistics(device.store, device.settings, device.session.match, dt.date(2024, 3, 9))


def played_on(*dates):
    return [result_of(won("a", started=f"{date}T12:00"), now=2**31 - 1) for date in dates]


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
    set_language("fr")
    content = dialog(phone)
    text = " ".join(to_text(content).split())
    for wanted in ("Abandons1", "Facile", "3 joueurs", "Mau-Mau", "1er mars", "Hier", "n° 4217"):
        assert wanted in text
    assert to_html(content).count("panels.statistics.review") == 3


def test_a_table_of_mixed_levels_is_shown_as_such_everywhere():
    match = dealt(["7D", "KS", "QS"], "5D", moves="7D", target=None)
    match = match._replace(seats=("human", "easy", "expert"))
    aside = shelf({"replaced/1": match}, [], dt.date(2024, 3, 9))
    for content in (dialog(Device().play(match)), scoreboard(match, "ABC"), aside):
        text = to_text(content).lower()
        assert "mixed" in text
        assert "expert" not in text


@pytest.mark.parametrize(
    ("tags", "kind"),
    [({}, "Partie"), ({"challenge": {}}, "Défi"), ({"daily": "2024-03-01"}, "Donne du jour")],
)
def test_a_match_put_aside_shows_its_kind_date_length_and_level(tags, kind):
    match = begin(Setup(target=200, level="easy"))._replace(started="2024-03-01T12:00", extra=tags)
    set_language("fr")
    text = " ".join(to_text(shelf({"replaced/1": match}, [], dt.date(2024, 3, 9))).split())
    assert f"{kind} · 1er mars 200 points · niveau facile" in text


def test_eights_go_to_places_and_follow_the_deck():
    two = dealt(["7D", "8S"], "5D", moves="7D", target=None)
    three = dealt(["7D", "8S", "KS"], "9D", moves="7D", rules="maumau", target=None)
    totals = with_results([], [result_of(two, 0), result_of(three, 0)])
    assert shares(totals) == {
        "south": Share(0, pytest.approx(4 / 52 + 4 / 32)),
        "west": Share(1, 4 / 32),
        "north": Share(1, 4 / 52),
        "east": Share(0, 4 / 32),
    }


def test_fair_deals_land_in_the_usual_range_about_19_times_in_20():
    low, high = Share(0, expected=20 * 7 * 4 / 52).usual
    inside = []
    for deal in range(200):
        layouts = [deal_layout(CLASSIC, 2, deal, index) for index in range(20)]
        for seat in (0, 1):
            eights = sum(card[0] == "8" for layout in layouts for card in layout.hands[seat])
            inside.append(low <= eights <= high)
    assert 0.93 < sum(inside) / len(inside) < 0.99


@pytest.mark.parametrize(
    ("dates", "step", "first_day", "wins"),
    [
        (["2024-03-07", "2024-03-09", "2024-03-09"], "day", "2024-03-03", "0000102"),
        (["2024-02-25", "2024-02-26", "2024-03-09"], "week", "2024-01-22", "0000111"),
        (["2021-01-01", "2023-12-31", "2024-03-09"], "month", "2023-04-01", "000000001001"),
    ],
)
def test_the_chart_takes_the_finest_step_that_fits(dates, step, first_day, wins):
    found, periods = over_time(played_on(*dates))
    assert (found, str(periods[0].first_day)) == (step, first_day)
    assert "".join(str(period.won) for period in periods) == wins


def test_figures_round_honestly():
    shown = [percentage(*share) for share in ((0, 0), (0, 5), (1, 999), (1, 8), (998, 999), (3, 3))]
    assert shown == ["–", "0%", "1%", "13%", "99%", "100%"]
    set_language("fr")
    assert decimal(1234.96) == "1\N{NO-BREAK SPACE}235,0"
