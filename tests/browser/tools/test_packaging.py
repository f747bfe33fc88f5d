"""The game installed with pip, and `build.py serve`, each played in the browser."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.browser.driver import Game
from tests.tools.checkout import ELSEWHERE, copy_checkout, lend_tools, run
from tools.files import read_tree

pytestmark = pytest.mark.packaging

BUILD_WHEEL = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
ARENA = ["arena", "--seats", "expert,classic", "--match", "single", "--matches", "2", "--seed", "1"]


def succeed(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@contextmanager
def serving(*command, **options):
    """The address that a server prints. Ctrl-C must then stop it without a word."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A run that was started in the background would pass on that it ignores Ctrl-C.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*command, "serve", "--port", "0"], **pipes, **options) as server:
        try:
            address = re.search(r"http://localhost:\d+/", server.stdout.readline())
            assert address, server.stderr.read()
            yield address[0]
            server.send_signal(signal.SIGINT)
            assert server.communicate(timeout=60) == ("", "")
        finally:
            server.kill()


def install(requirement, folder, **variables):
    """Install into a new environment, and return how to use it: elsewhere, with no Node.js."""
    environment = folder / "environment"
    succeed(sys.executable, "-m", "venv", "--without-pip", environment)
    pip = [sys.executable, "-m", "pip", "--python", environment]
    succeed(*pip, "install", requirement, env=without_checkout(os.environ["PATH"]) | variables)
    return {"cwd": environment, "env": without_checkout(str(environment / "bin"))}


def without_checkout(path):
    return {**os.environ, "PATH": path, "PYTHONPATH": ""}


@pytest.fixture
def checkout(tmp_path):
    return copy_checkout(tmp_path / "checkout")


def test_the_wheel_serves_the_game_and_runs_the_arena(checkout, tmp_path, page):
    succeed(*BUILD_WHEEL, cwd=lend_tools(checkout), env=without_checkout(os.environ["PATH"]))
    [wheel] = checkout.glob("dist/*.whl")
    options = install(wheel, tmp_path)
    assert "expert" in succeed("huit", *ARENA, **options)
    with serving("huit", **options) as address:
        assert Game(page, address).open(deal=1, lang="fr").play_round() == "round-over"


def test_a_git_url_builds_the_same_site_from_nothing(checkout, tmp_path, site_files):
    git = ["git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Everything"]):
        succeed(*git, *command)
    clones = tmp_path / "un autre dossier"
    clones.mkdir()
    options = install(f"git+{checkout.as_uri()}", tmp_path, TMPDIR=str(clones), **ELSEWHERE)
    assert "expert" in succeed("huit", *ARENA, **options)
    [site] = map(read_tree, options["cwd"].glob("lib/*/site-packages/huit/site"))
    assert [name for name in site | site_files if site.get(name) != site_files.get(name)] == []


def test_building_a_wheel_without_node_says_so_in_one_line(checkout, tmp_path):
    result = run(*BUILD_WHEEL, cwd=checkout, env=without_checkout(str(tmp_path)))
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert "Node.js 20" in line


def test_build_serve_prints_an_address_where_the_game_runs(checkout, page):
    with serving(sys.executable, lend_tools(checkout) / "build.py") as address:
        assert len(Game(page, address).open(deal=1).hand) == 7
