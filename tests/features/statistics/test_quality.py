"""The figures of reviewed matches, on today's scale and on the earlier one."""

import json

from huit.features.statistics import habits
from huit.features.statistics.quality import CURRENT, EARLIER, Grade
from tests import nodes
from tests.fakes import FakeStorage
from tests.features.devices import Device
from tests.released import released

OLD, NEW = (json.loads(released(f"coaching-v{version}.json")) for version in (1, 2))


def opened(texts):
    tab = Device(FakeStorage(**texts))
    tab.game.features.statistics()
    return tab


def figures_in(tab, name):
    return [int(nodes.plain(cell)) for cell in nodes.elements(tab.find(name), "td")]


def test_only_todays_scale_is_charted_and_only_matches_without_help_are_averaged():
    tab = opened(OLD | NEW)
    assert figures_in(tab, "quality-chart") == [78, 85, 93, 74, 82, 87]
    tiles = [nodes.only(tab.page, data_figure=f"quality-{it}") for it in ("before", "lately")]
    assert [nodes.plain(tile) for tile in tiles] == ["80", "85"]
    assert figures_in(tab, "earlier-figures") == [61, 70, 90, 78, 81, 84]


def test_earlier_figures_alone_make_no_chart_no_trend_and_no_habit():
    tab = opened(OLD)
    assert len(figures_in(tab, "earlier-figures")) == 6
    assert not nodes.having(tab.page, data_figure="quality-lately")
    assert not any(nodes.having(tab.page, data_testid=it) for it in ("quality-chart", "habit"))
    assert not nodes.having(opened(NEW).page, data_testid="earlier-figures")


def test_both_scales_go_whole_through_backups_and_count_once():
    phone, tablet = Device(FakeStorage(**OLD)), Device(FakeStorage(**NEW))
    for _twice in range(2):
        tablet.take(phone.export())
        phone.take(tablet.export())
    for device in (phone, tablet):
        assert device.stored[EARLIER.key] == OLD[EARLIER.key]
        assert device.stored[CURRENT.key] == NEW[CURRENT.key]


def test_a_match_may_have_a_figure_on_each_scale():
    store = Device(FakeStorage(**OLD)).store
    before = EARLIER.load(store)
    again = before[0]._replace(figure=12)
    assert CURRENT.add(store, [again]) == [again]
    assert EARLIER.load(store) == before


def test_only_the_latest_matches_keep_their_habits():
    store, costs = Device().store, (("early-wild", 500),)
    CURRENT.add(store, [Grade(f"{n:07}", n, n, 95, False, costs) for n in range(30)])
    kept = [grade.costs for grade in CURRENT.load(store)]
    assert kept == [()] * (30 - habits.MOST_MATCHES) + [costs] * habits.MOST_MATCHES
