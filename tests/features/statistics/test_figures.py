"""The sums behind the dialog."""

import pytest

from huit.engine.presets import CLASSIC
from huit.engine.shuffle import deal_layout
from huit.features.statistics.charts import over_time
from huit.features.statistics.figures import decimal
from huit.features.statistics.result import result_of, totals_of
from huit.features.statistics.summary import Share, shares
from huit.kit.language import set_language
from huit.kit.names import percentage
from tests.positions import dealt, won


def played_on(*dates):
    return [result_of(won("a", started=f"{date}T12:00"), now=2**31 - 1) for date in dates]


def test_eights_go_to_chairs_and_follow_the_deck():
    two = dealt(["7D", "8S"], "5D", moves="7D", target=None)
    three = dealt(["7D", "8S", "KS"], "9D", moves="7D", rules="maumau", target=None)
    totals = totals_of([result_of(two, 0), result_of(three, 0)])
    assert shares(totals) == {
        0: Share(0, pytest.approx(4 / 52 + 4 / 32)),
        2: Share(1, 4 / 32),
        4: Share(1, 4 / 52),
        6: Share(0, 4 / 32),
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
    assert decimal(1234.96) == "1\xa0235,0"
