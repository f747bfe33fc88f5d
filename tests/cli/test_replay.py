"""`huit replay`."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from huit.cli.main import main
from huit.engine.document import MAX_BYTES
from huit.engine.presets import PRESETS
from huit.engine.record import write_record
from huit.play.setup import Setup, begin
from tests.positions import dealt, finished
from tools.project import SOURCES

RECORD = write_record(dealt(["8S 7D", "3H 4H"], "5D", "KH", moves="8S:H 3H draw KH 4H"))
STORY = """\
Rules: custom
Seats: 0 human, 1 classic
Target: 100
Deal: 1

Round 1: seat 1 deals and turns up 5D
  Seat 0 holds 8S 7D
  Seat 1 holds 3H 4H
  Moves: 0>8S:H 1>3H 0>draw 0>KH 1>4H
  Seat 1 goes out and scores 7
  Scores: 0 - 7

The match is not finished.
"""


def replay(tmp_path, content):
    (file := tmp_path / "match.json").write_bytes(content)
    return main(["replay", str(file)])


@pytest.mark.parametrize("content", [RECORD.encode(), RECORD.lower().encode("utf-16")])
def test_a_record_is_told(tmp_path, capsys, content):
    assert replay(tmp_path, content) == 0
    assert capsys.readouterr().out == STORY


@pytest.mark.parametrize("preset", PRESETS)
def test_every_move_of_every_preset_is_told(monkeypatch, capsys, preset):
    match = finished(begin(Setup(4, rules=PRESETS[preset]), 9))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(write_record(match).encode())))
    assert main(["replay", "-"]) == 0
    told = capsys.readouterr().out
    assert told.count(">") == sum(len(log.moves) for log in match.rounds)
    assert told.endswith(f"Seat {match.winner} wins the match.\n")


def test_a_backup_is_summed_up(capsys):
    assert main(["replay", str(Path(__file__).parents[1] / "fixtures/backup-v1.json")]) == 0
    told = capsys.readouterr().out
    assert told.startswith("Matches: 3 won, 2 lost, 1 abandoned\n")
    assert "\nDeals of the day: 2\n" in told


def test_a_bad_record_gives_its_cause_on_one_line(tmp_path, capsys):
    assert replay(tmp_path, RECORD.replace("8S:H 3H", "8S:C 3H").encode()) == 2
    told, complaint = capsys.readouterr()
    assert (told, complaint.count("\n")) == ("", 1)
    assert "match.json: round 1: move 2 (3H): 3H matches neither" in complaint


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "gone.json")]) == 2
    assert "gone.json: No such file" in capsys.readouterr().err


@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_records_one_a_line_are_each_told(tmp_path, capsys, line_end, encoding):
    assert replay(tmp_path, line_end.join([RECORD, "", RECORD, ""]).encode(encoding)) == 0
    told = f"Match on line 1\n{STORY}\nMatch on line 3\n{STORY}\n2 matches, all valid.\n"
    assert capsys.readouterr() == (told, "")


@pytest.mark.parametrize("matches", [1, 4])
def test_what_the_arena_records_is_told(tmp_path, capsys, matches):
    flags = f"--seats easy,classic --match single --seed 1 --matches {matches} --records"
    main(["arena", *flags.split(), file := str(tmp_path / "r")])
    assert main(["replay", file]) == 0
    assert capsys.readouterr().out.count("wins the match") == matches


def test_many_records_may_be_larger_together_than_one_may_be(tmp_path):
    assert replay(tmp_path, f"{RECORD}{' ' * (MAX_BYTES // 2)}\n".encode() * 2) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
@pytest.mark.parametrize(
    ("start", "filler"),
    [("", b"\n"), (f"{RECORD}\n{RECORD}\n👵", b" ")],
    ids=["empty lines", "one endless line"],
)
def test_a_huge_input_is_refused_within_a_gigabyte(start, filler):
    result = subprocess.run(
        ["/bin/sh", "-c", 'ulimit -v 1000000 && exec "$0" -m huit replay -', sys.executable],
        input=start.encode() + filler * 200_000_000,
        env={**os.environ, "PYTHONPATH": str(SOURCES)},
        capture_output=True,
        check=False,
    )
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.endswith(b"it is larger than the limit of 8 MB\n")


@pytest.mark.parametrize("copies", [1, 3])
def test_an_old_code_page_is_refused_with_the_way_to_mend_it(tmp_path, capsys, copies):
    line = RECORD.replace('"name":""', '"name":"Małgosia"') + "\n"
    assert replay(tmp_path, line.encode("cp1250") * copies) == 2
    assert "save it as UTF-8" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (RECORD.replace("8S:H", "8S:C"), "round 1: move 2"),
        (RECORD[:99], "it is not valid JSON (line 2"),
    ],
    ids=["illegal", "cut short"],
)
def test_a_bad_record_among_several_is_named_by_its_line(tmp_path, capsys, bad, cause):
    assert replay(tmp_path, f"{RECORD}\n{bad}\n{RECORD}\n".encode()) == 2
    told, complaint = capsys.readouterr()
    assert not told
    assert f"match.json: line 2: {cause}" in complaint


@pytest.mark.parametrize("copies", [1, 3])
def test_a_misspelt_term_is_named_once(tmp_path, capsys, copies):
    misspelt = RECORD.replace("free_draw", "freedraw") + "\n"
    assert replay(tmp_path, misspelt.encode() * copies) == 0
    assert capsys.readouterr().err.count("“freedraw” is ignored (is it “free_draw”?)") == 1


def test_no_control_character_reaches_the_terminal(tmp_path, capsys):
    replay(tmp_path, RECORD.replace('"name":""', r'"name":"\u001b[2JRED","\u009bx":1').encode())
    main(["replay", "gone\x1b[2J\n.json"])
    with pytest.raises(SystemExit):
        main(["replay", "a", "\x1b[2J"])
    told, complaints = capsys.readouterr()
    assert "RED" in told
    assert complaints.count("\n") == 3
    assert (told + complaints).replace("\n", "").isprintable()


def test_the_people_of_a_match_and_of_a_backup_are_named(capsys):
    backup = Path(__file__).parents[1] / "fixtures/backup-v1-household.json"
    assert main(["replay", str(backup)]) == 0
    told = capsys.readouterr().out
    assert "Together, Léa: 2 won of 3\n" in told
    assert "People: 0 Léa, 2 Tom\nHands: open\n" in told
