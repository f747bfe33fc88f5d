"""Daily deals and challenges rely on each level always making the same moves."""

from hashlib import sha256

import pytest

from huit.cli.tournament import Tournament
from huit.engine.presets import PRESETS
from huit.engine.record import read_record

TABLES = (("expert", "classic"), ("gentle", "easy", "expert", "classic"))
DIGESTS = {
    "classic": "7ea8f9ee1e4b",
    "american": "0b4ab8942616",
    "french": "210e8e91df6d",
    "family": "7a9a45a5e540",
    "maumau": "8e777ced9b7f",
    "pesten": "325d5d7954f3",
}


def digest(preset):
    words = [
        str(move)
        for seats in TABLES
        for report in Tournament(PRESETS[preset], seats, 50, 2, 5, keep_records=True).reports(1)
        for log in read_record(report.record).rounds
        for move in log.moves
    ]
    return sha256(" ".join(words).encode()).hexdigest()[:12]


@pytest.mark.parametrize("preset", DIGESTS)
def test_every_level_moves_as_it_did_when_the_preset_was_released(preset):
    assert digest(preset) == DIGESTS[preset]
