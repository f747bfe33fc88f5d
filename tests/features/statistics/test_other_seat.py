"""A person alone need not sit in the first seat."""

from huit.features.backup.file import write_match
from huit.features.statistics import recent
from tests.features.devices import Device
from tests.positions import dealt, play


def test_their_result_eights_and_score_come_first():
    match = dealt(["7D", "8S", "KS"], "5D", target=None)._replace(seats=("easy", "human", "expert"))
    device = Device()
    assert device.take(write_match(match)).verdict == "seated"
    device.session.update(play(device.session.match, "7D"))
    (result,) = device.summary.results
    assert (result.ending, result.table.level, result.eights) == ("lost", "mixed", (1, 0, 0))
    assert recent.glances(device.store, [result])[0].scores == (0, 0, 60)
