import io
import json
import re
import sys

import pytest

from huit.cli.main import main
from huit.engine.presets import PRESETS
from huit.engine.record import read_record
from huit.engine.rules_format import rules_to_data

SMALL = ["--matches", "6", "--seed", "7"]


def arena(capsys, seats, *flags):
    try:
        status = main(["arena", "--seats", seats, *SMALL, *map(str, flags)])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def records(path):
    return [read_record(line) for line in path.read_text().splitlines()]


def test_the_players_take_each_seat_on_the_same_deals(capsys, tmp_path):
    arena(capsys, "easy,classic,expert", "--match", "single", "--records", tmp_path / "r")
    matches = records(tmp_path / "r")
    seatings = ["easy classic expert", "classic expert easy", "expert easy classic"]
    assert [" ".join(match.seats) for match in matches] == seatings * 2
    first, second = matches[0].deal, matches[3].deal
    assert [match.deal for match in matches] == [first] * 3 + [second] * 3
    assert first != second
    assert all(match.target is None and match.winner is not None for match in matches)


def test_the_shares_printed_are_those_of_the_records(capsys, tmp_path):
    flags = ["--matches", 12, "--rules", "maumau", "--records", tmp_path / "r"]
    status, out, err = arena(capsys, "classic,easy,classic", *flags)
    matches = records(tmp_path / "r")
    rounds = [match.seats[outcome.winner] for match in matches for outcome in match.outcomes]
    won = [match.seats[match.winner] for match in matches]
    expected = [f"{100 * names.count('easy') / len(names):.1f}" for names in (rounds, won)]
    assert (status, err) == (0, "")
    assert re.findall(r"([\d.]+)%", out.splitlines()[3]) == expected
    assert f"rounds per match: {len(rounds) / 12:.2f}" in out
    assert matches[0].rules == PRESETS["maumau"]


def test_the_number_of_jobs_changes_nothing_but_the_seed_does(capsys, tmp_path):
    runs = []
    for flags in (["--jobs", 1], ["--jobs", 3], ["--seed", 8]):
        result = arena(capsys, "easy,classic", "--match", 30, "--records", tmp_path / "r", *flags)
        runs.append((result, (tmp_path / "r").read_text()))
    assert runs[0] == runs[1]
    assert runs[0][1] != runs[2][1]


def test_rules_come_from_a_file_as_windows_saves_it(capsys, tmp_path):
    rules = PRESETS["french"]._replace(hand=4, name="Chez Mémé")
    (tmp_path / "rules.json").write_text(json.dumps(rules_to_data(rules), indent=2), "utf-16")
    flags = ["--rules", tmp_path / "rules.json", "--records", tmp_path / "r"]
    assert "Chez Mémé" in arena(capsys, "easy,classic", *flags)[1]
    assert records(tmp_path / "r")[0].rules == rules


def test_a_name_that_the_output_cannot_show_does_not_cost_the_results(
    capsys, monkeypatch, tmp_path
):
    rules = rules_to_data(PRESETS["french"]._replace(name="Mémé"))
    (tmp_path / "rules.json").write_text(json.dumps(rules))
    monkeypatch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO(), "ascii"))
    arena(capsys, "easy,classic", "--match", "single", "--rules", tmp_path / "rules.json")
    assert b"M?m?" in output.buffer.getvalue()


def test_a_name_loses_its_control_characters_and_a_misspelt_term_is_named(capsys, tmp_path):
    rules = rules_to_data(PRESETS["french"]._replace(name="\x1b]0;hi\x07RED")) | {"freedraw": True}
    (tmp_path / "rules.json").write_text(json.dumps(rules))
    flags = ["--match", "single", "--rules", tmp_path / "rules.json"]
    status, out, err = arena(capsys, "easy,classic", *flags)
    assert status == 0
    assert "rules: ]0;hiRED, seed 7" in out
    assert "the unknown term “freedraw” is ignored" in err


def test_progress_shows_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "6 of 6 matches" in arena(capsys, "easy,classic", "--match", "single")[2]


@pytest.mark.parametrize(
    ("seats", "flags", "cause"),
    [
        ("classic", [], "not 1"),
        (",".join(["easy"] * 9), [], "not 9"),
        ("easy,classic", ["--match", "rounds21"], "from 2 to 20"),
        ("human,classic", [], "“human” is not a computer player"),
        ("easy,classic", ["--matches", "0"], "--matches"),
        ("easy,classic", ["--jobs", "many"], "--jobs"),
        (
            "easy,classic",
            ["--match", "short"],
            "from 1 to 100000, not short; it may also be “wins3”, “rounds5” or “single”",
        ),
        ("easy,classic", ["--rules", "uno"], "neither a preset"),
        ("easy,classic", ["--rules", "."], "cannot read"),
        ("easy,classic", ["--rules", __file__], "not valid JSON"),
        ("easy,classic", ["--records", "no/such/folder/r"], "cannot write"),
    ],
)
def test_a_bad_flag_gets_one_line(capsys, seats, flags, cause):
    status, out, err = arena(capsys, seats, *flags)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
