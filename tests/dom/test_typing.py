"""A slip of the pen fails the type check."""

import re
import subprocess
import sys

from tools.project import ROOT

PREAMBLE = ["from js import document", "from dom import h", "def close() -> None: ..."]
RIGHT_AND_WRONG = [
    ('h("button", on_click=close)', 'h("button", on_clik=close)'),
    ('h("a", on_click=close)', 'h("a", on_click=clsoe)'),
    ('h("b", on_click=close)', 'h("b", on_click="close")'),
    ('h("input", on_change=int)', 'h("input", on_change=close)'),
    ('h("p", aria_label="x")', 'h("p", aria_lable="x")'),
    ("width = document.body.clientWidth", "other = document.body.clientWidht"),
    ("document.body.checked = True", "document.body.cheked = True"),
]


def test_mypy_refuses_each_slip_and_nothing_else(tmp_path):
    lines = [*PREAMBLE, *(line for pair in RIGHT_AND_WRONG for line in pair)]
    (source := tmp_path / "slips.py").write_text("\n".join(lines), encoding="utf-8")
    command = [sys.executable, "-m", "mypy", source]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    refused = {lines[int(n) - 1] for n in re.findall(r"slips\.py:(\d+): error", done.stdout)}
    assert refused == {wrong for _right, wrong in RIGHT_AND_WRONG}, done.stdout + done.stderr
