"""The arena and `replay` under the later terms."""

from collections import Counter

import pytest

from huit.cli.main import main
from huit.engine.record import read_record, write_record
from tests.positions import dealt


def run(capsys, command, *paths):
    status = main([*command.split(), *map(str, paths)])
    return status, "".join(capsys.readouterr())


def test_the_arena_plays_to_rounds_won(capsys, tmp_path):
    command = "arena --seats expert,gentle --match wins2 --matches 1 --seed 1 --records"
    assert "1 match to 2 rounds won" in run(capsys, command, tmp_path / "r")[1]
    told = run(capsys, "replay", tmp_path / "r")[1]
    assert "Target: 2 rounds won" in told
    assert "Rounds won: 2 - 0" in told


@pytest.mark.parametrize(
    ("flags", "length", "target"),
    [
        ("--rules makao", "of 5 rounds", "5 rounds"),
        ("--rules grand-huit", "to 500 points", "500"),
        ("--rules switch --match rounds2", "of 2 rounds", "2 rounds"),
    ],
)
def test_eight_play_the_rules_usual_length_or_the_one_asked(
    capsys, tmp_path, flags, length, target
):
    seats = "gentle,easy,random" + ",classic" * 5
    command = f"arena --seats {seats} {flags} --matches 1 --seed 1 --records"
    assert f"1 match {length}," in run(capsys, command, tmp_path / "r")[1]
    assert f"Target: {target}\n" in run(capsys, "replay", tmp_path / "r")[1]


def test_under_penalty_scoring_the_arena_credits_the_lowest_score(capsys, tmp_path):
    command = "arena --seats classic,easy,random --rules tschausepp --matches 30 --seed 1 --records"
    told = run(capsys, command, tmp_path / "r")[1]
    matches = list(map(read_record, (tmp_path / "r").read_text().splitlines()))
    assert any(match.winner != match.state.outcome.winner for match in matches)
    won = Counter(match.seats[match.scores.index(min(match.scores))] for match in matches)
    for line, level in zip(told.splitlines()[2:5], ("classic", "easy", "random"), strict=True):
        assert line.split()[6] == f"{100 * won[level] / 30:.1f}%"


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--rules countdown", "of a single round"),
        ("--rules countdown --match wins3", "cannot be played to 3 rounds won"),
        ("--rules countdown --match rounds3", "cannot be played to 3 rounds"),
    ],
)
def test_a_countdown_is_a_single_round(capsys, flags, expected):
    assert expected in run(capsys, f"arena --seats easy,easy --matches 1 --seed 1 {flags}")[1]


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "expected"),
    [
        ("countdown", ["2D 2S", "9H 3C"], "2D+2S take", "0>2D+2S 1>take\n  Counts: 7 - 8"),
        ("contre-carte", ["4D KC", "4H 3C"], "4D catch 4H!", "0>4D 1>catch 1>4H!"),
        ("prsi", ["AD 9C", "AH 8C"], "AD AH wait", "0>AD 1>AH 0>wait"),
        ("maumau-club", ["JC", "KS"], "JC", "doubles and costs the others 8\n  Penalties: 0 - 8"),
        ("makao", ["JD 7C", "7H 3C"], "JD=7! 7H!", "0>JD=7! 1>7H!"),
        (
            "makao",
            ["5D", "6D", "KS"],
            "5D 6D",
            "  Places: seat 0, seat 1, seat 2\n  Scores: 2 - 1 - 0",
        ),
        ("switch", ["5D 6D 6S", "9H 3C 4C"], "5D+6D+6S", "0>5D+6D+6S\n  Seat 0 goes out"),
        ("sepp", ["AD", "KS"], "AD", "0>AD\n  Seat 0 is to move"),
    ],
)
def test_replay_tells_the_later_moves(capsys, tmp_path, rules, hands, moves, expected):
    match = dealt(hands, "9D", rules=rules, moves=moves, target=None)
    (tmp_path / "r").write_text(write_record(match))
    assert expected in run(capsys, "replay", tmp_path / "r")[1]
