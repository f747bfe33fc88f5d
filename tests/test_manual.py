"""The manual's program runs as it is printed."""

import re
import subprocess
import sys

from tools.project import ROOT, SOURCES


def test_the_program_plays_a_match_and_reads_its_record_back():
    page = (ROOT / "docs/interfaces.md").read_text(encoding="utf-8")
    (program,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    command = [sys.executable, "-c", program]
    printed = subprocess.check_output(command, cwd=SOURCES, text=True).splitlines()
    assert f"```text\n{printed[0]}\n" in page
    assert f"\n{printed[-1]}\n```" in page
