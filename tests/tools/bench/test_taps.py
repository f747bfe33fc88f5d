from huit.play.setup import Setup, begin
from tools.bench.taps import taps_in


def test_the_setting_takes_away_the_chores_and_nothing_else():
    by_hand, automatic = (taps_in(begin(Setup(), 1), autodraw) for autodraw in ("off", "on"))
    assert by_hand.pop("chore") > 0
    assert automatic == by_hand
