"""A made-up language, added to a copy of the project as a translator would add a real one."""

import json
import os
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.tools.checkout import copy_checkout, lend_tools, run
from tools.files import read_tree
from tools.host import Host

REGISTRATION = '    "qq": Language("Quaquais", "de-DE"),\n'
REPORT = "from tools.build.catalogue import report; report()"
BUILD = "from tools.build.site import Path, build_site; build_site(Path('dist'))"


def translated(entry):
    """A blank entry, filled with its own words behind a mark."""
    words = json.loads(re.findall(r"^msgid\S* (.*)", entry, re.MULTILINE)[-1])
    return entry.replace(' ""', f" {json.dumps(f'¿{words}', ensure_ascii=False)}")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    checkout = lend_tools(copy_checkout(tmp_path_factory.mktemp("language")))

    def python(code):
        variables = os.environ | {"PYTHONPATH": "py", "PYTHONUTF8": "1"}
        done = run(sys.executable, "-c", code, cwd=checkout, env=variables, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    locale = checkout / "py/huit/locale"
    source = (locale / "__init__.py").read_text(encoding="utf-8")
    (locale / "__init__.py").write_text(source.replace("\n}", f"\n{REGISTRATION}}}"), "utf-8")
    (locale / "qq").mkdir()
    for file, entry in re.findall(r"^# (qq/\w+\.po)\n((?:.+\n)+)", python(REPORT), re.MULTILINE):
        with (locale / file).open("a", encoding="utf-8") as catalogue:
            catalogue.write(translated(entry) + "\n")
    assert "qq/" not in python(REPORT)
    python(BUILD)
    with Host() as host:
        yield host.publish("/", read_tree(checkout / "dist"))


def test_one_folder_and_one_line_make_a_language(game):
    page = game.page
    interpreter = game.open_without_python(deal=1, lang="qq")
    expect(page.locator("html")).to_have_attribute("lang", "qq")
    expect(page.get_by_text("¿Shuffling the cards…")).to_be_visible()
    page.get_by_role("button", name="¿Help").click()
    expect(page.locator("#panel h3:visible")).to_have_text(["¿How to play", "¿Controls"])
    page.keyboard.press("Escape")
    manifest = page.request.get(game.site + page.get_attribute("link[rel=manifest]", "href"))
    assert "¿Crazy Eights" in manifest.json()["description"]

    interpreter.continue_()
    game.wait("your-turn")
    expect(game.hook("stock")).to_have_accessible_name(re.compile(r"¿Stock: ¿\d+ cards"))
    assert {sentence[0] for sentence in game.spoken} == {"¿"}

    game.choose_language("English")
    page.keyboard.press("Escape")
    game.choose_language("Quaquais")
    page.keyboard.press("Escape")
    game.choose_from_menu("¿Settings")
    expect(page.get_by_role("radio", name="Quaquais")).to_be_checked()
