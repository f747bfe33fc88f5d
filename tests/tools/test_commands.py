"""`python3 build.py`, run on copies of the project."""

import io
import os
import zipfile
import zlib

import pytest

from tests.tools.checkout import ELSEWHERE, append, build, copy_checkout, lend_tools
from tools.build.notices import notices
from tools.files import read_tree

pytestmark = pytest.mark.packaging


@pytest.fixture
def checkout(tmp_path):
    return lend_tools(copy_checkout(tmp_path / "checkout"))


def built(checkout, **options):
    result = build(checkout, **options)
    assert result.returncode == 0, result.stderr
    return read_tree(checkout / "dist")


def test_a_build_in_another_place_gives_the_same_zip(checkout, tmp_path):
    """With the cache. test_packaging.py compares a build from nothing."""
    other = lend_tools(copy_checkout(tmp_path / "un autre dossier"))
    assert built(checkout) == built(other, env=os.environ | ELSEWHERE)
    assert (checkout / "dist.zip").read_bytes() == (other / "dist.zip").read_bytes()


def test_the_zip_holds_the_site_and_a_rebuild_leaves_nothing_stale(checkout):
    before = built(checkout)
    append(checkout / "py/huit/__init__.py", "\nCHANGED = True\n")
    after = built(checkout)
    stale = sorted(name.partition("-")[0] for name in before.keys() - after.keys())
    assert stale == ["assets/boot", "assets/game"]
    with zipfile.ZipFile(checkout / "dist.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == after
    assert after["notices.txt"].decode() == notices()


def test_every_package_of_the_wheel_goes_to_the_page(checkout):
    project = checkout / "pyproject.toml"
    listed = project.read_text(encoding="utf-8").replace('"py/huit"', '"py/huit", "py/extra"')
    project.write_text(listed, encoding="utf-8")
    (checkout / "py/extra").mkdir()
    (checkout / "py/extra/__init__.py").touch()
    names = [
        module
        for name, file in built(checkout).items()
        if name.startswith("assets/game-")
        for module in zipfile.ZipFile(io.BytesIO(zlib.decompress(file))).namelist()
    ]
    assert {"extra/__init__.pyc", "huit/__init__.pyc"} <= set(names)
    assert "huit/__main__.pyc" not in names


@pytest.mark.parametrize("module", ["tkinter", "huit.cli.arena", "huit.nowhere"])
def test_the_build_fails_on_a_lazy_import_that_the_page_could_not_make(checkout, module):
    append(checkout / "py/huit/__init__.py", f"\ndef later():\n    import {module}\n")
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
