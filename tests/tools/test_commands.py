"""`python3 build.py`, run on copies of the project."""

import os
import zipfile

import pytest

from tests.tools.checkout import append, build, copy_checkout, lend_tools
from tools.build.notices import notices
from tools.files import read_tree


@pytest.fixture
def checkout(tmp_path):
    return lend_tools(copy_checkout(tmp_path / "checkout"))


def built(checkout, **options):
    result = build(checkout, **options)
    assert result.returncode == 0, result.stderr
    return read_tree(checkout / "dist")


def test_a_build_from_nothing_in_another_place_gives_the_same_bytes(checkout, tmp_path):
    other = lend_tools(copy_checkout(tmp_path / "un autre dossier"), with_cache=False)
    elsewhere = {**os.environ, "TZ": "Pacific/Auckland", "LC_ALL": "C", "PYTHONHASHSEED": "7"}
    first, second = built(checkout), built(other, env=elsewhere)
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
    assert (checkout / "dist.zip").read_bytes() == (other / "dist.zip").read_bytes()


def test_the_zip_holds_the_site_and_a_rebuild_leaves_nothing_stale(checkout):
    before = built(checkout)
    append(checkout / "py/huit/web/main.py", "\nCHANGED = True\n")
    after = built(checkout)
    stale = sorted(name.partition("-")[0] for name in before.keys() - after.keys())
    assert stale == ["assets/boot", "assets/game"]
    with zipfile.ZipFile(checkout / "dist.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == after
    assert after["notices.txt"].decode() == notices()


@pytest.mark.parametrize("module", ["tkinter", "huit.cli.arena", "huit.app.nowhere"])
def test_the_build_fails_on_a_lazy_import_that_the_page_could_not_make(checkout, module):
    append(checkout / "py/huit/web/main.py", f"\ndef later():\n    import {module}\n")
    result = build(checkout)
    assert result.returncode == 1
    assert module in result.stderr
    assert not (checkout / "dist").exists()


def test_a_folder_that_is_not_a_build_is_left_alone(checkout):
    result = build(checkout, "--out", checkout / "static")
    assert result.returncode == 1
    assert "not an earlier build" in result.stderr
    assert not (checkout / "static" / "index.html").exists()


def test_a_missing_node_gets_one_line(checkout, tmp_path):
    result = build(checkout, env={**os.environ, "PATH": str(tmp_path)})
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert "Node.js 20" in line
