"""The `huit` command itself, and the server behind `huit serve`."""

import http.client
import os
import socket
import subprocess
import sys
import threading

import pytest

from huit.cli import serve
from huit.cli.main import main
from tools.environment import variables

ARENA = ["arena", "--seats", "classic,classic", "--matches", "1", "--seed", "1"]


@pytest.fixture
def ask(tmp_path):
    (tmp_path / "site" / "assets").mkdir(parents=True)
    (tmp_path / "site" / "index.html").write_text("home")
    (tmp_path / "site" / "assets" / "a.wasm").write_text("code")
    (tmp_path / "private.txt").write_text("private")
    with serve.SiteServer(tmp_path / "site", 0) as server:

        def request(path, headers=None, method="GET"):
            connection = http.client.HTTPConnection("127.0.0.1", server.server_port)
            connection.request(method, path, headers=headers or {})
            response = connection.getresponse()
            body = response.read()
            connection.close()
            return response.status, response.headers, body

        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield request
        server.shutdown()


def test_the_page_is_at_the_root_and_is_checked_on_every_visit(ask):
    status, headers, body = ask("/?deal=1")
    assert (status, body, headers["Cache-Control"]) == (200, b"home", "no-cache")
    assert ask("/", {"If-None-Match": headers["ETag"]})[0] == 304


def test_an_asset_has_its_type_and_is_kept(ask):
    status, headers, body = ask("/assets/a.wasm", method="HEAD")
    assert (status, body, headers["Content-Type"]) == (200, b"", "application/wasm")
    assert "immutable" in headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["/no", "/assets/", "/../private.txt", "/..%2Fprivate.txt", "/%00"]
)
def test_only_the_files_of_the_site_are_served(ask, path):
    assert ask(path)[0] == 404


def test_a_port_in_use_gets_one_line(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(serve, "INSTALLED_SITE", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["serve", "--port", port]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert port in line


def test_serving_from_a_checkout_points_to_the_build(capsys):
    assert main(["serve"]) == 2
    assert "build.py serve" in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments", [[], ["dance"], ["serve", "--port", "65536"], ["serve", "-x"]]
)
def test_a_bad_command_line_gets_one_line(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupted(_args):
        raise KeyboardInterrupt

    monkeypatch.setattr(serve, "run", interrupted)
    assert main(["serve"]) == 130
    assert capsys.readouterr() == ("", "")


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "huit", *ARENA]
    result = subprocess.run(
        command, stdout=writing, stderr=subprocess.PIPE, env=variables(), check=False
    )
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")
