"""Install the locked tools into .venv and node_modules, and nowhere else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.files import digest
from tools.project import NODE_MODULES, ROOT, SOURCES, BuildError

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_NODE = 20


def is_active() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def variables() -> dict[str, str]:
    """The environment for a tool that imports the project."""
    return {**os.environ, "PYTHONPATH": str(SOURCES)}


def rerun(arguments: list[str]) -> int:
    """Run build.py again, in .venv."""
    command = [str(PYTHON), str(ROOT / "build.py"), *arguments]
    if os.name == "posix":
        # Replacing this process lets whoever started it stop the server with one signal.
        os.execv(PYTHON, command)
    return subprocess.call(command)


def install_node_packages() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm or _major_version(node) < OLDEST_NODE:
        raise BuildError(
            f"building needs Node.js {OLDEST_NODE} or newer, with npm: "
            "install it from https://nodejs.org"
        )
    command = [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    _install(ROOT / "package-lock.json", NODE_MODULES, command)


def install_python_packages(group: str) -> None:
    if not (PYTHON.exists() and shutil.which("pip", path=PROGRAMS)):
        creation = [sys.executable, "-m", "venv", "--clear", str(VENV)]
        if subprocess.run(creation, capture_output=True, check=False).returncode:
            raise BuildError("cannot create .venv: install Python's venv module (python3-venv).")
    lock = ROOT / "requirements" / f"{group}.txt"
    pip = [str(PYTHON), "-m", "pip", "install", "--no-deps", "--require-hashes"]
    _install(lock, VENV, [*pip, "-r", str(lock)])


def _major_version(node: str) -> int:
    answer = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
    major = answer.stdout.lstrip("v").partition(".")[0]
    return int(major) if major.isdigit() else 0


def _install(lock: Path, folder: Path, command: list[str]) -> None:
    """Run an installer, unless the folder already holds this very version of the lock file."""
    stamp = folder / f".installed-{lock.stem}"
    if stamp.exists() and stamp.read_text() == digest(lock):
        return
    name = lock.relative_to(ROOT).as_posix()
    print(f"Installing {name} into {folder.name}", file=sys.stderr, flush=True)
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode:
        raise BuildError(f"cannot install {name}:\n{result.stderr.strip()}")
    stamp.write_text(digest(lock))
