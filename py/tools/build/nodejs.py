"""Run the few build steps that need Node.js."""

import json
import subprocess
from pathlib import Path

from tools.project import ROOT, BuildError

SCRIPTS = Path(__file__).with_name("node")


def run_script(name: str, job: object) -> None:
    """Hand a job to one of the scripts in node/ as JSON."""
    result = subprocess.run(
        ["node", str(SCRIPTS / name)],
        input=json.dumps(job, default=str),
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if result.returncode:
        raise BuildError(result.stderr.strip() or f"{name} failed without a word.")


def convert_picture(svg: str, job: str) -> bytes:
    """See node/art.mjs for the jobs."""
    command = ["node", str(SCRIPTS / "art.mjs"), job]
    return subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True).stdout
