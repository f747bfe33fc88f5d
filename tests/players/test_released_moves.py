"""Daily deals and challenges rely on each level always making the same moves.

Only training the expert again may change its own. These digests must also come out in the page's
Python, which is 32-bit and of another version: tests/interpreter runs them there.
"""

from hashlib import sha256

import pytest

from huit.cli.tournament import Tournament
from huit.engine.match import advance, new_match
from huit.engine.presets import PRESETS
from huit.engine.record import read_record
from huit.players.analysis import weigh
from huit.players.thinking import think
from huit.players.work import finish
from tests.players.tables import to_move

SIMPLE_TABLES = (("easy", "classic"), ("gentle", "easy", "classic", "classic"))
EXPERT_TABLES = (("expert", "classic"), ("gentle", "easy", "expert", "classic"))
SIMPLE_DIGESTS = {
    "classic": "ea8415112887",
    "american": "608b019d1b10",
    "french": "994720972c77",
    "family": "5b676434605f",
    "maumau": "975cc2ca87a5",
    "pesten": "fcf95c83d201",
    "contre-carte": "c9ebf992de51",
    "countdown": "030f98895a97",
    "blackjack": "dd9fbdfd9430",
    "maumau-club": "d8e347f1edf2",
    "pesten-plus": "adc139b0dcaf",
    "prsi": "1c577c176bb7",
    "tschausepp": "b63e7a411c2a",
    "grand-huit": "ce22efec04e1",
    "makao": "4bd4f3f99e52",
    "switch": "7870ec484bb7",
    "sepp": "1375d072f983",
}
EXPERT_DIGESTS = {
    "classic": "cec3d9fee059",
    "family": "3fac676226d2",
    "blackjack": "cd4f26afc23b",
    "tschausepp": "fa1e9e371ce0",
}


def digest(preset, tables):
    words = [
        str(move)
        for seats in tables
        for report in Tournament(PRESETS[preset], seats, 50, 2, 5, keep_records=True).reports(1)
        for log in read_record(report.record).rounds
        for move in log.moves
    ]
    return sha256(" ".join(words).encode()).hexdigest()[:12]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_simple_levels_move_as_they_did_when_the_preset_was_released(preset):
    assert digest(preset, SIMPLE_TABLES) == SIMPLE_DIGESTS[preset]


@pytest.mark.parametrize("preset", EXPERT_DIGESTS)
def test_the_expert_moves_as_it_did_when_its_networks_were_trained(preset):
    assert digest(preset, EXPERT_TABLES) == EXPERT_DIGESTS[preset]


def test_the_expert_makes_the_same_moves_and_chances_in_any_python():
    tables = [("classic", 2), ("classic", 4), ("pesten", 3), ("blackjack", 3), ("tschausepp", 4)]
    told = []
    for deal, (preset, players) in enumerate([*tables, ("contre-carte", 2), ("countdown", 2)]):
        seats = ("easy", "expert", "expert", "classic")[:players]
        match = new_match(PRESETS[preset], seats, 100, deal)
        while not match.state.outcome and len(match.rounds[0].moves) < 150:
            view = to_move(match)
            move = finish(think(seats[view.seat], view))
            told.append(str(move))
            if view.seat == deal == 0 and (weight := finish(weigh(view, move))):
                told.append(f"cost {weight.better} {weight.chance} {weight.cost}")
            match, _ = advance(match, move)
    assert any(words.startswith("cost") for words in told)
    assert sha256(" ".join(told).encode()).hexdigest()[:12] == "a735a0e5c6b5"
