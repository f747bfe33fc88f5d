import pytest

from huit.engine.length import Rounds, Wins, read_target, write_target
from huit.engine.match import new_match
from huit.engine.presets import PRESETS
from huit.engine.record import match_from_data
from huit.engine.refusal import Refusal
from huit.engine.scoring import Standing
from tests.positions import as_data, finished, play_until


@pytest.mark.parametrize(("preset", "best"), [("classic", max), ("sepp", min), ("makao", max)])
def test_the_best_score_wins_after_the_last_round(preset, best):
    match = finished(new_match(PRESETS[preset], ("classic",) * 5, Rounds(3), 1))
    assert (len(match.rounds), match.scores[match.winner]) == (3, best(match.scores))
    assert as_data(match)["target"] == {"rounds": 3}
    assert match_from_data(as_data(match)) == match


def test_a_tie_after_the_last_round_brings_another():
    starts = (new_match(PRESETS["makao"], ("classic",) * 2, Rounds(2), deal) for deal in range(20))
    played = (play_until(it, lambda match: len(match.outcomes) == 2) for it in starts)
    tied = next(match for match in played if match.scores == (1, 1))
    assert tied.winner is None
    assert len(finished(tied).rounds) == 3


def test_a_tie_behind_the_best_score_brings_none():
    match = finished(new_match(PRESETS["classic"], ("classic",) * 3, None, 1))
    assert match.scoring.winner(Standing((9, 4, 4), (1, 1, 1)), match.state, Rounds(3)) == 0


def test_rounds_are_not_wins():
    assert Rounds(3) != Wins(3)
    assert [write_target(read_target(it)) for it in (" Rounds20", "wins3")] == ["rounds20", "wins3"]


@pytest.mark.parametrize("text", ["rounds1", "rounds21", "rounds", "roundsx"])
def test_a_match_has_2_to_20_rounds(text):
    with pytest.raises(Refusal, match="from 2 to 20"):
        read_target(text)
