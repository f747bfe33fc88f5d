"""A feature is imported on first use, and not before."""

import json
import os
import subprocess
import sys

from tools.project import ROOT

VISIT = """
import json, sys
from tests.tab import Tab

def loaded():
    return sorted({name.split(".")[2] for name in sys.modules if name.startswith("huit.features.")})

tab = Tab(address="?deal=1")
tab.wait()
tab.device.request(tab.device.scene.legal[0])
tab.wait()
tab.press("menu")
found = [loaded()]
for name in ("Settings", "History"):
    tab.press("Close")
    tab.choose_in_menu(name)
    found.append(loaded())
print(json.dumps(found))
"""


def run(program):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    output = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=environment)
    return json.loads(output)


def test_starting_playing_and_the_menu_import_no_feature():
    assert run(VISIT) == [[], ["settings"], ["history", "settings"]]


ROOM = """
import json, sys
from huit.engine.match import tagged
from huit.engine.tags import Person, Tags
from huit.play.setup import Setup, begin
from tests.network import Wifi
from tests.tab import Tab

def loaded():
    parts = ("huit.features.room", "huit.shell.hosting", "huit.shell.visiting")
    return [part for part in parts if part in sys.modules]

tab = Tab(address="?deal=1&match=single", wifi=Wifi())
tab.play_out_round()
tab.press("play-again")
tab.choose_in_menu("New match")
tab.press("deal")
table = Setup(people=(Person("a"), Person("b"))).seated(("human", "human"))
tab.core.matches.deal(tagged(begin(table), Tags(remote=(1,))))
tab.store.set("visiting", "9" * 11)
tab.reload()
tab.wait()
tab.find("seat-back")
found = [loaded(), len(tab.network.lines)]
tab.press("players")
found.append(loaded())
print(json.dumps(found))
"""


def test_nothing_of_a_room_is_imported_or_opened_before_one_is_used():
    assert run(ROOM) == [[], 0, ["huit.features.room", "huit.shell.hosting"]]
